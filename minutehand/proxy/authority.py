"""Our own certificate authority. Opening one imports nothing heavy, so that the agent can start first."""

from pathlib import Path

from minutehand.proxy.authority_files import BUNDLE, GOOGLE_ACCOUNT, KEY


class Authority:
    """The authority kept in `folder`, made there on first use."""

    def __init__(self, folder: Path) -> None:
        self.home = folder.absolute() / "ca"
        self.bundle = self.home / BUNDLE
        self.key = self.home / KEY
        if not self.home.exists():
            from minutehand.proxy.certificates import create_authority

            create_authority(self.home)
        google_account = self.home / GOOGLE_ACCOUNT
        if not google_account.exists():
            from minutehand.proxy.service_account import create_service_account

            create_service_account(google_account)
