import yaml

from splat_rasa import Engine, Exchange, read_schema

DOMAIN = "intents: [greet, ask_opening_hours, code_7, faq]\n"
NLU = """\
\ufeffnlu:
- intent: code_7
  examples: |
    - my [tap](fixture) is dripping
    - the [pipe]{"entity": "fixture"} has burst
- intent: faq/parking
  examples:
  - text: where can I park?
- synonym: tap
  examples: |
    - faucet
"""


def test_examples_are_read_without_their_annotations(write, tmp_path):
    write("domain.yml", DOMAIN)
    write("data/more/nlu.yml", NLU)
    intents = [variant for intent in read_schema(tmp_path).intents for variant in (intent, *intent.variants)]
    examples = {intent.name: intent.examples for intent in intents if intent.examples}
    assert examples == {"code_7": ("my tap is dripping", "the pipe has burst"), "faq/parking": ("where can I park?",)}
    assert read_schema(tmp_path).canonical("Faucet") == "tap"


def test_examples_teach_an_opaque_intent_and_the_rest_still_compete(model, write, tmp_path):
    def intents():
        engine = Engine(read_schema(tmp_path), model)
        return [
            engine.predict([Exchange("", text)]).intent for text in ("my sink is leaking", "when do you open?", "hi")
        ]

    write("domain.yml", DOMAIN)
    assert intents()[0] != "code_7"
    write("data/nlu.yml", NLU)
    assert intents() == ["code_7", "ask_opening_hours", "greet"]


def test_an_odd_example_counts_among_many_intents_that_have_none(model, write, tmp_path):
    write("domain.yml", "intents: [send_gift, ask_price, ask_weather, play_music, book_taxi, order_food, greet, help]")
    write("data/nlu.yml", "nlu:\n- intent: send_gift\n  examples: |\n    - post a present\n    - the taxi one\n")
    engine = Engine(read_schema(tmp_path), model)
    intents = [engine.predict([Exchange("", text)]).intent for text in ("the taxi one!", "get me a cab to the airport")]
    assert intents == ["send_gift", "book_taxi"]


def test_an_example_under_two_intents_takes_none_of_their_other_examples(model, write, tmp_path):
    orders = ["where is my parcel", "where is my parcel now", "where are my parcels", "track it", "has it shipped"]
    refunds = ["where is my parcel", "I want my money back", "refund me", "can I return this", "pay me back"]
    lists = {"track_order": orders, "get_refund": refunds}
    nlu = [{"intent": name, "examples": [{"text": text} for text in texts]} for name, texts in lists.items()]
    write("domain.yml", "intents: [track_order, get_refund]")
    write("data/nlu.yml", yaml.safe_dump({"nlu": nlu}))
    engine = Engine(read_schema(tmp_path), model)
    for name, texts in lists.items():
        assert [engine.predict([Exchange("", text)]).intent for text in texts[1:]] == [name] * 4
