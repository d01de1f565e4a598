"""Tin Tavern starts here: check the drive, find the board, and run the handheld on it."""

if __name__ == "__main__":
    try:
        from guard import guard
    except Exception:
        print("Tin Tavern: guard.py is missing or damaged. Copy it to the drive again.")
        raise

    with guard:  # which names any damaged file, and explains any error
        import boards

        board = boards.find(guard)

        from handheld.app import Handheld

        handheld = Handheld(board)
        handheld.run()
