"""Asks three vendors' models through their own SDKs, and prints the answers and the time taken."""

import time

import anthropic
import openai
from google import genai

began = time.time()
gpt = openai.OpenAI(max_retries=0)
google = genai.Client()


def ask(text):
    messages = [{"role": "user", "content": text}]
    return gpt.chat.completions.create(model="m1", messages=messages).choices[0].message


def seconds_so_far():
    return round(time.time() - began)


print(ask("Well?").content, seconds_so_far())
calls = [ask("Look it up").tool_calls[0] for _ in range(2)]
print(calls[0].function.arguments, calls[0].id != calls[1].id)
print(anthropic.Anthropic().messages.create(model="m2", max_tokens=9, messages=[]).content[0].text)
print(google.models.generate_content(model="m3", contents="slow").text, seconds_so_far())
try:
    ask("slow")
except openai.APITimeoutError:
    print("gave up")
