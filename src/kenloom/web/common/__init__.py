"""What the hyperbook, the dashboard, the editor, the API and LTI share."""
