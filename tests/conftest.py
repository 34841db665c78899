import os

from minutehand.reader.model.files import encoder_folder
from tests.support.agents import play  # noqa: F401
from tests.support.forks import bench  # noqa: F401
from tests.support.models import model_server  # noqa: F401
from tests.support.servers import postgres, redis, web  # noqa: F401

os.environ.update(AWS_EC2_METADATA_DISABLED="true", NO_GCE_CHECK="true")
# Some tests have a home folder of their own, and would each fetch the encoder again.
os.environ["MINUTEHAND_READER"] = str(encoder_folder())
