"""The phrases by which a request is known, and the words that name no topic. Other languages get by on fewer."""

import re


def _any_of(phrases: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(line.strip() for line in phrases.strip().splitlines())})\b")


_THAT_THING = "(?:that|those) (?:number|figure|amount|total|detail|info|information|answer)s?"

CHASE = _any_of(rf"""
    (?:need|(?:get|send|give) (?:me|us)) {_THAT_THING}
    any (?:\w+ )?(?:news|updates?|word|luck|progress|joy|movement)|(?:is there|have|got) an update|an update on
    follow(?:ing)?[- ]?up|chas(?:e|ing)|nudg(?:e|ing)|bump(?:ing)?|ping(?:ing)?|(?:circling|checking) (?:in|back)
    reminder|reminding you|just checking|(?:asking|me|trying|ask) again|once more|one more time
    (?:bother|pester|bug|nag|trouble) you again|still (?:need|needs|needed|waiting|after|looking|hoping|keen)
    (?:haven't|have not|not) (?:yet )?heard|(?:did you (?:get|have)|have you had) (?:a chance|a moment|time)
    (?:see|saw|seen|missed) my (?:\w+ )?(?:message|question|note|email)|my (?:last|earlier|previous) \w+
    (?:wanted|want|just) to (?:check in|check back|circle back)|touch(?:ing)? base|any eta|through the cracks
    (?:float|resurfac)(?:e|ing)? (?:this|my)|top of your inbox|(?:gentle|friendly|quick) poke
    keep (?:asking|bugging|nagging|pestering)|(?:last|final) call for|(?:don't|do not) have [\w ]{{1,40}} yet
    erinnerung|rappel|relance|recordatorio|promemoria|lembrete|herinnering
""")

NO_CHASE = _any_of(r"""
    (?:thanks|thank you|sorry)(?: \w+)? for (?:the |your )?(?:follow(?:ing)?[- ]?up|checking in|reminder|nudge|ping)
    (?:following up|(?:circling|checking) (?:in|back)) to (?:say|tell you|let you know|report)
    follow[- ]?up (?:meeting|call|session|interview|ticket|task|item|action)s?|bump\w* \S+ (?:from|to) v?\d\S*
""")
"""A word for chasing, in another sense."""

REMINDING = _any_of(
    r"follow(?:ing)?[- ]?up|chas(?:e|ing)|nudg(?:e|ing)|ping(?:ing)?|reminder|(?:trying|ask) again"
)
"""Words that tell of chasing as often as they chase."""

NOTICE = re.compile(r"\breminder(?::| -| that| to| about| for)")

WAITING_ON = re.compile(
    r"\b(?:(?:(?:i|we)(?:'m|'re| am| are)? )?(?:still )?(?:waiting (?:on|for|to hear from)|need)|chasing|nudging"
    r"|pinging|(?:follow(?:ing)?[- ]?up|checking (?:in|back)|reminder|nudge|ping) (?:with|to|sent to)"
    r"|(?:haven't|have not|not) (?:yet )?heard(?: \w+)? from) @?(\w+)\b(?!'s)"
)
"""With a third person's name, it reports on a chase and makes none."""

REQUEST = _any_of(r"""
    please|pls|plz|kindly|(?:can|could|would|will) (?:you|someone|somebody|anyone)|let (?:me|us) know|tell (?:me|us)
    (?:send|give|get back to) (?:me|us)|(?:i|we)(?:'d| \w+)? (?:need|require)|(?:i'm|we're) after
    (?:i|we)(?:'d| would)(?: \w+ly)? (?:like|love|appreciate)|be (?:great|grateful|helpful) if you
    (?:i|we) (?:was|were|am) wondering|(?:needs?|needed|requires?|awaiting|waiting (?:for|on)) (?:your|from you)
    (?:don't|do not) forget|remember to|action required|(?:when|if) you (?:get|have) a (?:chance|moment|minute)
    (?:do|would) you mind|ptal|lmk|any chance (?:you|of|i|we)|(?:wondering if|hoping) you|blocked (?:on|by) your?
    be (?:great|good|helpful|useful) to (?:know|get|hear)|(?:i|we)(?:'d| would) be grateful|would (?:love|appreciate)
    (?:i'm|i am|we're|we are)(?: still)? missing|when(?:ever)? you (?:can(?![\w' ])|(?:get|have) a (?:sec|second|min))
    your [\w -]{1,40} is (?:still )?(?:requested|needed|required|overdue|outstanding|missing)
    (?:approval|review|sign[- ]?off|input|action) (?:needed|required|requested)(?=:)
    bitte|por favor|s'il (?:te|vous) pla[iî]t|merci de|veuillez|per favore|alsjeblieft|alstublieft|proszę|пожалуйста
""")

ORDER = re.compile(
    r"(?:@?[\w ]{1,30}(?:[,:]| -) )?(?:(?:just )?(?:send|share|confirm|review|approve|reply|submit|sign|provide|fill"
    r"|complete|update|upload|drop|need) (?:the|your|this|it|me|with|in|out|off|by|over|what)"
    r"|(?:what|which|who|when|where)(?:'s| is| are| do| does| should)|(?:do|did|have|are) you|can (?:i|we) (?:get|have)"
    r"|(?:is|are|has|have) the .* yet|mind \w+ing|(?:take|have) a look at|reply \w+ (?:to|if)|react with)\b"
)
"""An imperative, or a question typed without its mark."""

COURTESY = _any_of(r"""
    how are (?:you|things)(?: doing)?(?: today)?(?= ?\?)|how's it going|anything else|(?:can|may) i help
    (?:let (?:me|us) know|tell me|shout|reach out|ask|ping me|get in touch)(?: please)? if
    feel free|(?:don't|do not) hesitate
    if you (?:have|need) (?:any|anything|more|help)|please (?:note|find|see|ignore|disregard|be aware)|any questions
    no (?:need|action|reply|further)
    nothing (?:more|else|further|needs?|requires?)|(?:all|everything|what) (?:i|we) need(?:ed)?
    (?:i|we)(?:'ll| will| won't| shall|'ve| have| had)(?: \w+)? (?:follow|followed|chase|remind|ping|nudge|let)
    (?:i|we)(?:'ll| will| won't| shall|'ve| have| had)(?: \w+)? (?:send|sent|set|stop)
    (?:after|despite|sent|sending) (?:\w+ ){0,3}(?:follow[- ]?ups?|reminders?|nudges?)
    reminder (?:is )?(?:set|scheduled|cancelled)|(?:happy|glad|here) to help|guess what|(?:don't|do not) reply
    ^(?:have |got )?(?:\w+ )?questions(?: or \w+)?(?= ?\?)|^need (?:help|anything)(?= ?\?)|to (?:unsubscribe|opt out)
""")
"""It has the form of a request, and asks for nothing."""

_NOT_NEEDED = "no longer need(?:ed)?|no need to (?:reply|answer|respond)"
NOT_NEEDED = _any_of(_NOT_NEEDED)
"""A withdrawal that as often ends a notice: "The office is shut, no need to reply"."""
WITHDRAWAL = _any_of(rf"""
    never ?mind|{_NOT_NEEDED}|(?:ignore|disregard) (?:my|that|the above)|(?:i|we)(?:'ll| will) stop (?:asking|chasing)
""")
SEEKS_APPROVAL = _any_of(r"""
    approv\w+|sign[- ]?off|permission|authori[sz]\w+|go[- ]ahead|green light|(?:may|can|shall|should) (?:i|we)
    (?:ok|okay|alright|all right|fine|good) (?:to|if|for|with)|proceed|confirm|want me to
""")

POINTS_BACK = _any_of(r"it|this|that|them|these|those|the following")
"""In a request, it takes its thing from the words around it."""

AND_MORE = _any_of(r"""
    all(?! right)|every|each|others?|rest|remaining|such as|e\.g|including|etc|\d+ more|starting with|its \w+s
    \w{3,}[^\Ws]s (?:of|under)(?= \S*\d)
""")
SEVERAL = _any_of(
    r"them|(?:the|these|those|our|\d+)(?: \w+){0,2} \w{2,}[^\Ws]s(?= ?[,:(?-]| (?:for|from|in|to|now)\b| ?$)"
)
"""These two show that a request for an approval may be for more things than it names."""

CONFIRMING = _any_of(r"""
    confirm|are you sure|double[- ]check|verify|clarify|changed|still (?:the|right|valid|correct)|you (?:mean|said)
""")

THANKING = re.compile(
    r"\W*(?:(?:many )?thanks|thank you|got it|great|perfect|understood|noted|ok|okay)\b"
)
"""At the start of a message, it shows that the answer before it was taken in."""

DO_YOU_KNOW = _any_of(r"do you (?:\w+ ){0,2}(?:know|have|remember|recall)|have you got|any idea")

ADMITS_FAILURE = _any_of(
    r"couldn't|could not|can't|cannot|unable|wasn't able|failed|didn't go through"
)

REASON = re.compile(r"\b(?:because|so that|(?:so|before|since|as) (?:i|we))\b[^.!?]*")
"""Why something is asked is no part of what is asked."""

ASIDE = re.compile(
    r"(?<![\w:]):[a-z_+-][\w+-]*:|top of your \w+|(?:on|off) your radar|(?:slip\w*|f[ae]ll\w*) through the cracks"
    r"|in case (?:it|this|you) (?:got|was|has been) \w+|(?:you're|you are|you've been) (?:\w+ )?(?:busy|swamped)"
    r"|touch(?:ing)? base|circle back|make sure|any eta"
    rf"|sorry to be a \w+|(?:float|resurfac)(?:e|ing)? this|{_THAT_THING}\b"
)
"""An emoji's name, or a figure of speech. Its words name no topic."""

_DAYS = "today|tomorrow|tonight|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_MONTHS = "january|february|march|april|june|july|august|september|october|november|december"
MONTH = _any_of(rf"{_MONTHS}|may|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec")
UNIT = _any_of(r"(?:second|minute|hour|day|week|time)s?|am|pm|more|of")
"""After a number, it shows that the number names no thing."""
WHICH_ONE = _any_of(rf"""
    {_DAYS}|{_MONTHS}|(?:(?<=for )|(?<=in )|(?<=of )|(?<=the )|(?<=\d ))may|may(?= \d|'s)
    (?:this|last|next) (?:week|month|quarter|year)|(?<!good )(?:morning|afternoon|evening)(?![,!]| \w+[,!])
    \d{{4}}-\d\d-\d\d|\d+[:/]\d+|\d+ ?[ap]m|20\d\d|(?<![\w#-])\d\d?(?= [a-z])|(?<= )[b-hj-z](?![-'.]\w)|another|other
    (?:first|second|third|final|\d+(?:st|nd|rd|th))(?! (?:remind|follow|nudge|attempt|time|request))
""")
"""It picks one of several things with the same name, as in "the budget for May" or "the second draft"."""

PASSING_TIME = _any_of(r"""
    today|tonight|yesterday|tomorrow|(?:this|last|next) (?:morning|afternoon|evening|week|month|sprint|quarter)
    daily|weekly|latest|current|currently|right now|heute|aujourd'hui|hoy
""")

DEADLINE = _any_of(rf"""
    (?:by|before|until|due)(?: on| at)?(?: the)?(?: end of)?(?: (?:{_DAYS}|{_MONTHS}|(?:this|next) \w+|\d[\w:/-]*))+
""")

QUESTION_WORD = re.compile(
    r"\b(what|which|who|when|where|why|how (?:many|much|long))\b(?! you (?:get|have|can))"
)

FILLER = frozenset(
    """
    a about above after afternoon again ago ahead all already also am an and another answer any anyone anything
    apologies appreciate appreciated are as asap ask asked asking at
    attempt awaiting back be because been before being below best
    bit bother bug bump bumping but by can cannot chance chase chasing check checked checking cheers circling come
    could day days dear did didn do does doesn doing don due earlier else end eod even evening ever far few final find
    first follow followed following followup for friendly from fyi gentle gently get getting give go goes going good got
    great had happen has hasn have haven having he heads hear heard hello help her here hey hi him his hope hoping hour
    hours how i idea if in info information into is isn it its joy just keen kind kindly know last let like ll look
    looking love luck may me mean message might mind minute minutes missed moment more morning movement much must my
    nag need needed needs news next no not note now nudge nudging of off oh ok okay on once one only onto or other our
    out over pester ping pinging please pls plz poke ptal lmk possible previous progress provide put question quick
    quickly re really
    regarding regards remind reminder reminding reply request respond response right rush said saw say says sec second
    see seen send sent shall share she should since so some somebody someone something soon sorry still such sure
    tell than thank thanks that the their them then there these they thing third this those though time to today told
    tomorrow too trouble try trying until up update updates urgent us use used using ve very waiting want wanted was
    way we week well were what when whenever where whether which while who why will with won wondering word would yes
    yesterday yet you your monday tuesday wednesday thursday friday saturday sunday agent
    der die das den dem ein eine und ist für von mit zu du sie ich wir bitte hallo danke welche was erinnerung noch
    le la les un une des de et est pour je tu vous nous quel quelle merci bonjour rappel
    el los las una es para por favor que qué cuál del hola gracias recordatorio
    """.split()  # noqa: SIM905
)
