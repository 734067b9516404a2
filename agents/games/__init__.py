"""For each game, how a seat's view becomes a request. `agents.briefing.Briefing` is the form."""
