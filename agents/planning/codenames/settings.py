"""What tunes the roles of Codenames and Duet. The values are in settings.json."""

from dataclasses import dataclass

from ..settings import Settings


@dataclass(frozen=True)
class CodenamesSettings(Settings):
    # A typical turn. The log odds that a clue's next word is found are
    # pace_base - pace_per_word * its place in the clue + pace_per_choice * log(sets to choose).
    pace_base: float
    duet_pace_base: float  # lower, since the clues of a stranger are half of the game
    pace_per_word: float
    pace_per_choice: float
    first_word: float  # the chance that a clue's first word is found
    blind_guess: float  # the chance that a word with no clue is
    miss_is_assassin: float  # the share of wrong guesses
    haste: float  # the worth of an agent found, in wins, when the result is all but sure
    turns_a_word: float  # in single-team play, with the risk of losing on the way counted in
    all_in_below: float  # the chance of another turn under which faint links are worth a try
    all_in_least_seen: float  # the judge's chance that a link needs even then

    # How the spymaster expects a clue to be read: by a practised partner, and by one who misses.
    judge_weight: float  # log odds for a link that the judge is sure of and strength is not
    sharpness: float  # a factor on strengths: above 1, the strongest link wins more surely
    plain_sharpness: float
    literalness: float  # the share of a link's pull that comes from plain likeness alone
    plain_literalness: float
    likeness_weight: float  # log odds for a likeness of 1
    least_seen: float  # the judge's chance that a link needs, to count in the number
    plain_least_seen: float
    rarity_cost: float  # in agents, for each tenfold step below `everyday_frequency`
    plain_rarity_cost: float
    everyday_frequency: float  # Zipf
    assassin_margin: float  # log odds added to an assassin's link, which a partner may see better
    plain_assassin_margin: float
    # Shares of wrong guesses: the plain values hold in full at the first, and not at the second.
    plain_misses: float
    usual_misses: float
    usual_guesses: float  # how many guesses' worth of evidence a new partner is credited with

    # What a clue is worth beyond the agents that it finds, in agents.
    stranding: float  # for clearing a word that pairs with nothing
    disappointment: float  # the cost of any wrong guess, beyond the rules' own
    repeating: float  # in Duet, the cost of a word that the partner would go back for anyway

    # The guesser.
    faint_link: float  # a strength that unrelated words often reach
    clear_link: float  # the strength that `unlimited` is taken to cover
    hunch: float  # the least chance of being owed to an earlier clue that is a reason to guess
    old_clue_trust: float  # A link that a team missed is often one that the lexicon misses too.
    assassin_avoided: float  # the share of an assassin's links to a clue that its giver notices
    duet_assassin_avoided: float  # lower: blind partners seldom saw the links that misled the bot
    duet_hunch: float  # the least chance for a guess beyond the number, while tokens are left
    duet_sure: float  # in sudden death, below this chance it lets its partner go first
    pass_margin: float  # how many times better than a clue a pass must be
