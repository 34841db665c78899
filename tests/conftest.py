import os

from tests.support.agents import play  # noqa: F401
from tests.support.forks import bench  # noqa: F401
from tests.support.models import model_server  # noqa: F401
from tests.support.servers import postgres, redis, web  # noqa: F401

os.environ.update(AWS_EC2_METADATA_DISABLED="true", NO_GCE_CHECK="true")
