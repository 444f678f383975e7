"""A ready-made campaign, in mid-battle, which is thrown away afterwards."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from scarbook.campaign.service import Campaign
from scarbook.campaign.storage.format import ENDING


@contextmanager
def demo_campaign(rules: str) -> Iterator[Path]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder, f"Demo{ENDING}")
        with Campaign.create(path, rules) as campaign:
            for line in campaign.game.demo.strip().splitlines():
                campaign.do(line)
        yield path
