"""Tin Tavern starts here: find the board, and run the handheld on it."""

import boards

if __name__ == "__main__":
    try:
        board = boards.find()
        from handheld.app import Handheld

        handheld = Handheld(board)
        try:
            handheld.run()
        finally:
            board.tend(False)  # however it ends, saving a file must restart the board again
    except boards.WiringError:
        pass  # `find` has explained it
    except ImportError as error:
        boards.explain("A file is missing (%s). Copy the game to the drive again." % error)
    boards.leave_message()
