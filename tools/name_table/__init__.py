"""The tables under tables/, and the one reader of them."""
