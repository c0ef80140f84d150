"""Tables as people save them, read to text; and CSV files written safely."""
