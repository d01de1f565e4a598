"""Drawing: pictures and letters, the boxes that they go in, and the widgets made of both."""
