"""Organisations, the App, which is installed on every repository, and its tokens and quota."""

from minutehand.fake import Call, Doc, RateUsage, Refusal, format_time
from minutehand.fake.documents import extended
from minutehand.generated import github as api
from minutehand.overrides.github.access import granted_permissions
from minutehand.overrides.github.store import INSTALLATION, Repo, users

_APP_ID = 1
_APP_SLUG = "agent"


@api.orgs_get
def get_organisation(call: Call, req: api.OrgsGetRequest) -> api.OrgsGetResponse:
    account = call.default()
    if account["type"] == "User":
        raise Refusal("not_found")
    return extended(account, {"url": call.url(f"/orgs/{account['login']}")})


@api.apps_get_authenticated
def get_app(call: Call, req: api.AppsGetAuthenticatedRequest) -> api.Integration:
    return {
        "id": _APP_ID,
        "slug": _APP_SLUG,
        "name": "Agent",
        "permissions": granted_permissions(call),
        "owner": _show_account(call, None),
    }


@api.apps_get_installation
def get_installation(call: Call, req: api.AppsGetInstallationRequest) -> api.Installation:
    return _show_installation(call, req["installation_id"])


@api.apps_get_org_installation
def get_org_installation(call: Call, req: api.AppsGetOrgInstallationRequest) -> api.Installation:
    return _show_installation(call, INSTALLATION, req["org"])


@api.apps_get_repo_installation
def get_repo_installation(call: Call, req: api.AppsGetRepoInstallationRequest) -> api.Installation:
    return _show_installation(call, INSTALLATION, Repo(call).owner)


@api.apps_list_installations
def list_installations(
    call: Call, req: api.AppsListInstallationsRequest
) -> api.AppsListInstallationsResponse:
    return call.page([_show_installation(call, INSTALLATION)]).items


@api.apps_create_installation_access_token
def create_token(
    call: Call, req: api.AppsCreateInstallationAccessTokenRequest
) -> api.InstallationToken:
    lifetime = call.manifest.leases["token"].lasts.nominal
    return {
        "token": call.issue_token("ghs_"),
        "expires_at": str(format_time(call.now + lifetime, "iso")),
        "permissions": granted_permissions(call),
        "repository_selection": "all",
    }


@api.apps_revoke_installation_access_token
def revoke_token(call: Call, req: api.AppsRevokeInstallationAccessTokenRequest) -> None:
    token = call.credential or ""
    if call.leased("token", token):
        call.lease("token", token, until=call.now)


@api.rate_limit_get
def get_rate_limit(call: Call, req: api.RateLimitGetRequest) -> api.RateLimitGetResponse:
    """Show the first two of the manifest's `rates`. The others are secondary limits."""
    core_usage, search_usage, *_ = call.rate_usage()
    core = _show_usage(core_usage)
    return {"rate": core, "resources": {"core": core, "search": _show_usage(search_usage)}}


def _show_installation(
    call: Call, installation_id: int, login: str | None = None
) -> api.Installation:
    return {
        "id": installation_id,
        "app_id": _APP_ID,
        "app_slug": _APP_SLUG,
        "access_tokens_url": call.url(f"/app/installations/{INSTALLATION}/access_tokens"),
        "account": _show_account(call, login),
        "permissions": granted_permissions(call),
        "target_type": "Organization",
    }


def _show_account(call: Call, login: str | None) -> Doc:
    """The account with this login. By default, the first organisation or else the caller's own."""
    accounts = users(call)
    if login:
        return accounts.show(accounts.need(login))
    account = accounts.find("type", "Organization")
    if not account:
        account = accounts.need(call.actor)
    return accounts.show(account)


def _show_usage(usage: RateUsage) -> api.RateLimit:
    return {
        "limit": usage.limit,
        "used": usage.used,
        "remaining": usage.limit - usage.used,
        "reset": int(usage.ends),
    }
