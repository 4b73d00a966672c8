import pytest

from tercel import Signer
from tercel.model import Machine


@pytest.fixture(params=["model", "hardware"])
def host(request):
    on_model = request.param == "model"
    return Signer(Machine("signer") if on_model else request.getfixturevalue("signer"))
