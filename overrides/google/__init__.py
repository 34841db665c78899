"""What Google's providers share. It is no provider itself."""
