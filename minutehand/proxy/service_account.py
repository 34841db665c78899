"""A dummy Google service account. Google's clients sign with its key to ask for a token, so the key is real."""

import json
import tempfile
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat


def create_service_account(path: Path) -> None:
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    pem = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    account = {
        "type": "service_account",
        "project_id": "minutehand",
        "private_key_id": "minutehand",
        "private_key": pem.decode(),
        "client_email": "agent@minutehand.iam.gserviceaccount.com",
        "client_id": "100000000000000000000",
        "token_uri": "https://oauth2.googleapis.com/token",
    }
    # Runs that start side by side must each find a whole file.
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        json.dump(account, draft, indent=2)
    # It opens nothing real, and a client in a container may run as another user.
    Path(draft.name).chmod(0o644)
    Path(draft.name).replace(path)
