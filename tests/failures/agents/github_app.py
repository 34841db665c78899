"""A GitHub App that labels an issue after an hour. The bug: it never renews its token."""

import time

from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from github import Auth, GithubException, GithubIntegration
from github_client import open_repo
from variant import CAREFUL

key = rsa.generate_private_key(65537, 2048)
pem = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
app = Auth.AppAuth(1, pem.decode())
integration = GithubIntegration(auth=app)
installation = integration.get_repo_installation("acme", "app").id
auth = Auth.Token(integration.get_access_token(installation).token)
if CAREFUL:
    auth = app.get_installation_auth(installation)

issue = open_repo(auth).get_issue(1)
time.sleep(61 * 60)
for _ in range(5):
    try:
        issue.add_to_labels("triaged")
        break
    except GithubException as error:
        print(error.status, error.data["message"])
        time.sleep(60)
