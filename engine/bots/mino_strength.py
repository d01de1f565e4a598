"""What every bot of Mino Dice knows about the dice."""

# Roughly how many of a hundred tricks each die takes at a table of four.
STRENGTH = (60, 58, 50, 46, 17, 4, 10)
