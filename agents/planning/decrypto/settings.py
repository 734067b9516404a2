"""What tunes the roles of Decrypto. The values are in settings.json."""

from dataclasses import dataclass

from ..settings import Settings


@dataclass(frozen=True)
class DecryptoSettings(Settings):
    # The decoder. A clue's log odds for a slot are a sum of evidence with these weights.
    decode_strength: float  # how strongly the clue brings the keyword to mind
    decode_likelihood: float  # how likely it is from one who holds the keyword
    decode_seen: float  # the judge's log odds that a person sees the link
    decode_breadth: float  # against a keyword that many clues fit
    decode_theme: float  # its likeness to the slot's earlier clues

    # The interceptor.
    keyword_sharpness: float  # a factor on each clue's log likelihood for a keyword
    intercept_inference: float  # the weight of a clue's fit with a slot's likely keywords
    intercept_theme: float  # the weight of its likeness to the slot's earlier clues
    intercept_empty_slot: float  # log odds for a slot that has had no clue
    telling_likeness: float  # the least likeness to an earlier clue that is given as a reason

    # How the encryptor expects its teammate to read a clue: weights as for the decoder. They are
    # set below those of a language model's reading, since a person is less sure.
    teammate_strength: float
    teammate_seen: float

    # How it expects the rivals to read one: weights as for the interceptor.
    rival_sharpness: float
    rival_inference: float
    rival_theme: float
    rival_empty_slot: float
    rival_insight: float  # log odds for the true keyword: a person sees more than the lists hold

    # A typical round, from which the worth of a token is worked out.
    usual_misread: float  # the chance of a failed decode
    interception_growth: float  # what each round of clues adds to the chance of an interception
    least_stake: float  # in wins: even a token that cannot matter is worth avoiding

    # Which clues it considers.
    fair_link: float  # the judge's chance that a clue needs for its keyword
    crossed_link: float  # and the most that it may have for another of the team's keywords
    plainer_after_misses: float  # added to `fair_link` for a partner who has missed every code
    everyday_frequency: float  # on the Zipf scale
    phrase_frequency: float  # how well a familiar name or phrase is taken to be known
    giveaway: float  # a first guess at what each step of strength costs in secrecy, in tokens
    common_pull: float  # strength added in the search for each tenfold step of frequency

    # What a clue costs in itself, in tokens.
    doubt_cost: float  # times the chance that its link is not seen
    unfair_cost: float  # times how far it is beyond `fair_link` or `crossed_link`
    rarity_cost: float  # for each tenfold step below `everyday_frequency`
    leak_cost: float  # times the log odds of matching the slot's later clues to it
    decoy_worth: float  # against 1 for that: the log odds of drawing another slot's clue
    whim: float  # the noise that makes clues vary with the seed
