"""What a class's answers say to its teacher. Nothing here knows of the web or the database."""
