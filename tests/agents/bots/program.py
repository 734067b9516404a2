"""A program that speaks the protocol with no help from Cluesmith. The clue says how to fail."""

import json
import os
import sys
import time

WORDS = ["harmony", "voyage", "legend", "mystery", "wisdom", "justice", "courage", "silence"]
ODD_LINES = {
    "prose": "I think it is the whale",
    "list": "[1, 2]",
    "fields": '{"guess": "whale"}',
    "twice": '{"guesses": ["whale"]}\n{"guesses": ["whale"]}',
    "error": '{"error": "no model"}',
    "ranking": '{"guesses": ["whale"], "ranking": 3}',
    "added": '{"guesses": ["whale"], "why": [1], "usage": {"cost": 0.5}, "unknown": ["added"]}',
    "nested": "[" * 5_000,
}


def answer(request):
    spent = list(request.get("used", []))
    for past in request.get("history", []):
        spent += past.get("clues", [past.get("clue")])
    clues = [word for word in WORDS if word not in spent]
    match request["ask"]:
        case "clue":
            return {"clue": clues[0], "number": 1}
        case "cover":
            return {"word": request[request["side"]][0]}
        case "guess":
            extra = {"why": " ".join(sys.argv[1:]), "usage": {"pid": os.getpid()}}
            return {"guesses": request["board"][:1], **extra}
        case "encrypt":
            return {"clues": clues[:3]}
        case "keywords":
            return {"keywords": WORDS[:4]}
    return {"code": [1, 2, 3]}


for line in sys.stdin:
    request = json.loads(line)
    mood = request.get("clue")
    if mood == "exit":
        sys.exit("out of cheese")
    if mood == "sleep":
        time.sleep(300)
    while mood in ("lines", "endless"):
        print("y" * 100, end="\n" * (mood == "lines"))
    sys.stdout.write((ODD_LINES.get(mood) or json.dumps(answer(request))) + "\r\n")
    sys.stdout.flush()
