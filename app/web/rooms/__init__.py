"""A room: its people, seats and game, what each may do and see, and how it is kept."""
