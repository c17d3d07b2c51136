"""What each layout learns from, and how. The loop in `train.py` is the same for all of them."""
