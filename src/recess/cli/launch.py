"""Opens the arcade on the desktop."""

import signal
import sys
from collections.abc import Callable

from recess.app.arcade import Arcade
from recess.platforms.desktop.host import DesktopHost
from recess.storage.folder_store import FolderStore, recess_home


def launch(prepare: Callable[[Arcade], object] = lambda arcade: None) -> None:
    """Run the arcade in a window until it quits, and then finish saving.

    `prepare` runs before the window opens, so that bad input never opens one.
    """
    store = FolderStore(recess_home())
    arcade = Arcade(store, DesktopHost())
    try:
        prepare(arcade)
        from recess.platforms.desktop.window import DesktopWindow

        signal.signal(signal.SIGTERM, lambda *_: arcade.context.quit())
        DesktopWindow(arcade).run()
    finally:
        arcade.close()
        if not store.flush():
            reason = store.failures()[-1]
            print(
                f"recess: Some progress could not be saved in {store.root}: {reason}",
                file=sys.stderr,
            )
