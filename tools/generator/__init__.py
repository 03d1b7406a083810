"""Makes headers, shadow headers, coverage pages and tests from the tables."""
