"""`python -m tools.pictures` draws the pictures in docs/pictures again."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from recess.devtools.shots import photograph, stage

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
SIZE = (1280, 720)


def main() -> None:
    pictures = {
        "math-apocalypse": stage("math-apocalypse", mode="sprint", bot="average", seed="11", tick=2529),
        "boolean-bonanza": stage("boolean-bonanza", mode="5x5", bot="expert", seed="3", tick=5510),
        "electro-defense": stage("electro-defense", bot="expert", seed="1", tick=21850),
        "the-station": stage("the-station", bot="scout", seed="2", tick=36554),
        "academic-onslaught": stage("academic-onslaught", bot="average", seed="1", tick=7386),
        "safehouse": stage("safehouse", bot="average", seed="1", tick=6926),
        "hub": stage("hub"),
        "lessons": stage("lessons"),
    }
    for name, arcade in pictures.items():
        Image.open(BytesIO(photograph(arcade, SIZE))).save(FOLDER / f"{name}.jpg", quality=88, subsampling=0)


if __name__ == "__main__":
    main()
