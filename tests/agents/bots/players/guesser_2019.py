"""A bot in the first framework's form: no team, no history, and vectors from its runner."""


class AIGuesser:
    def __init__(self, brown_ic=None, glove_vecs=None):
        assert brown_ic is None
        self.vectors = glove_vecs or {}

    def set_board(self, words):
        self.words = words

    def set_clue(self, clue, num):
        self.clue = clue

    def get_answer(self):
        liked = [*self.vectors.get(self.clue, []), *self.words]
        return next(word for word in liked if word in self.words and word[0] != "*")

    def keep_guessing(self):
        return True


def resources():
    return {"glove_vecs": {"cold": ["ICE CREAM", "SNOW"]}}
