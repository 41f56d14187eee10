import blendgen


def names(*arguments, **steering):
    return [candidate.name for candidate in blendgen.suggest(*arguments, **steering).candidates]


def palette(*arguments, **steering):
    return [word.text for word in blendgen.suggest(*arguments, **steering).words]
