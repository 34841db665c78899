from random import Random

from minutehand.contract.bodies import bounded
from minutehand.fake.spec.schemas import Schemas, parts_of

NODE = {"$ref": "#/components/schemas/Node"}
FIELDS = {f"field{n}": {"type": "string"} for n in range(300)} | {
    "children": {"type": "array", "items": NODE}
}
SCHEMAS = Schemas({"Node": {"required": ["field7"], "properties": FIELDS}})


def test_a_huge_body_keeps_what_it_requires_and_a_seeded_part_of_the_rest():
    parts = [cut := bounded(NODE, SCHEMAS, 20, Random(1))]
    for part in parts:
        parts += parts_of(part)
    assert "field7" in cut["properties"]
    assert 10 <= sum(len(part.get("properties", {}).keys() - {"field7"}) for part in parts) <= 20
    assert cut == bounded(NODE, SCHEMAS, 20, Random(1)) != bounded(NODE, SCHEMAS, 20, Random(2))
    assert len(SCHEMAS.named["Node"]["properties"]) == 301


def test_a_small_body_stays_whole_and_a_list_keeps_its_least_length():
    schema = {
        "properties": {
            "a": {"type": "string"},
            "b": {"type": "array", "minItems": 5, "items": {"type": "object"}},
        }
    }
    cut = bounded(schema, SCHEMAS, 60, Random(1))
    assert cut["properties"] == schema["properties"] | {
        "b": schema["properties"]["b"] | {"maxItems": 5}
    }
