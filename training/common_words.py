"""Finds the words that name no subject: those that many of a language's groups use, and hardly any topic does."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from minutehand.history.words import COMMON_WORDS
from training.corpus import Group, load

_WORD = re.compile(r"[^\W\d_]{2,}")
_SHARE_OF_GROUPS = 0.035
_FEWEST_GROUPS = 9
_USES_FOR_EACH_TOPIC = 40


def common_words(groups: Sequence[Group]) -> list[str]:
    by_language: dict[str, Counter[str]] = defaultdict(Counter)
    in_topics: Counter[str] = Counter()
    beside_topics: Counter[str] = Counter()
    for group in groups:
        messages = " ".join(example.text for example in group.examples if example.is_a_message)
        used = set(_WORD.findall(messages.casefold()))
        by_language[group.language].update(used)
        topics = " ".join(example.text for example in group.examples if example.kind == "topic")
        in_topics.update(set(_WORD.findall(topics.casefold())))
        if topics:
            beside_topics.update(used)
    sizes = Counter(group.language for group in groups)
    words = set()
    for language, counts in by_language.items():
        for word, count in counts.items():
            is_common = count >= max(_FEWEST_GROUPS, _SHARE_OF_GROUPS * sizes[language])
            # Only the groups that have topics can show whether a word is a subject.
            uses = beside_topics[word]
            is_a_subject = uses < _USES_FOR_EACH_TOPIC * in_topics[word] and len(word) > 2
            if is_common and uses >= _FEWEST_GROUPS / 2 and not is_a_subject:
                words.add(word)
    return sorted(words)


if __name__ == "__main__":
    COMMON_WORDS.write_text(json.dumps(common_words(load()), ensure_ascii=False, indent=0) + "\n")
