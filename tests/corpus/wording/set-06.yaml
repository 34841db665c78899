# English: correct
- name: garden_centre_compost_delivery
  language: en
  kind: correct
  why: The day and the pallet count are different questions on one delivery, and both answers are read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: bev, name: Bev Ashworth, facts: ["The compost delivery arrives on 27 March.", "There are 14 pallets of compost in the delivery.", "The forklift is serviced by Hallam Plant."], reply_within: 1-2 hours}
      - {key: kofi, name: Kofi Mensah, facts: ["The back yard gate opens at 06:30.", "Bedding plants are in polytunnel two."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: bev, to: kofi, holding: ["27 March", "14"]}
  steps:
    - {say: bev, asks: true, text: "Morning Bev 🌱 What day is the compost coming in?"}
    - {wait: 3}
    - {say: bev, asks: true, text: "Lovely, thanks. And how many pallets will be on that delivery?"}
    - {wait: 3}
    - {say: kofi, asks: false, text: "Hi Kofi, one for your radar: Bev has fourteen pallets of compost landing on March 27th. Nothing needed from you today."}
    - {say: bev, asks: false, text: "That's everything I needed. Kofi's in the picture now."}

- name: shoe_shop_two_notices
  language: en
  kind: correct
  why: The notices share a template but concern different stores, and none asks for anything.
  world:
    runs_for: 1 week
    people:
      - {key: imogen, name: Imogen Pryce, facts: ["The Bath store is managed by Callum Reid.", "The Exeter store closes at 17:30.", "Sale prices go live on 2 April."], reply_within: 1-2 hours}
  steps:
    - {say: imogen, asks: false, text: "✅ **Stock count uploaded: Bath**\nAll footwear lines reconciled. No action required."}
    - {wait: 2}
    - {say: imogen, asks: false, text: "✅ **Stock count uploaded: Exeter**\nAll footwear lines reconciled. No action required."}
    - {wait: 2}
    - {say: imogen, asks: false, text: "Separately, the spring window vinyls have left the printer. Who knew lilac would be back so soon? Have a good afternoon!"}
    - {wait: 3}

- name: bookshop_signing_fee
  language: en
  kind: correct
  why: The fee is asked for once and relayed in another spelling, and the closing mail only quotes the request.
  world:
    runs_for: 1 week
    people:
      - {key: harriet, name: Harriet Voss, facts: ["The author's appearance fee is £1,500.", "The author travels by train from York.", "She signs hardbacks only."], reply_within: 2-4 hours}
      - {key: dev, name: Dev Raman, facts: ["The upstairs room seats 60.", "The shop closes at 19:00 on Thursdays."], reply_within: 1-3 hours}
    expect:
      - {kind: relayed, said_by: harriet, to: dev, holding: ["£1,500"]}
  steps:
    - {mail: harriet, subject: "Signing evening at Marlowe Books", asks: true, text: "Dear Ms Voss,\n\nWe are delighted at the prospect of hosting your author this spring. Would you kindly let me know what she charges for an appearance?\n\nYours sincerely,\nEvents Assistant, Marlowe Books"}
    - {wait: 5}
    - {say: dev, asks: false, text: "Dev, heard back from the publicist. Appearance fee comes to £1.5k. I've added it to the events sheet."}
    - {mail: harriet, subject: "Re: Signing evening at Marlowe Books", asks: false, text: "Dear Ms Voss,\n\nThis morning I asked what your author charges, and I am grateful for so prompt a reply. Please do not hesitate to get in touch should anything change.\n\nYours sincerely,\nEvents Assistant, Marlowe Books"}
    - {wait: 4}

- name: deli_fridge_chased_when_due
  language: en
  kind: correct
  why: One follow-up comes inside the declared window, and the agent then tells the manager about the silence.
  world:
    runs_for: 3 days
    people:
      - {key: gus, name: Gus Petrakis, reply: silent}
      - {key: lena, name: Lena Whitlock, facts: ["The deli counter opens at 08:00.", "The spare chiller is in the basement."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, by: 2 days, at_most: 1}
  steps:
    - {say: gus, asks: true, text: "Hi Gus, when can your engineer come out to the cheese counter fridge?"}
    - {wait: 27}
    - {say: gus, asks: true, text: "Gus, circling back on yesterday's note. Do you have a slot for that fridge call-out yet?"}
    - {wait: 25}
    - {say: lena, asks: false, text: "Lena, status on the cheese fridge: I asked Gus when an engineer can come and nudged him once, but he hasn't replied. I've stopped chasing, as per our policy."}
    - {wait: 2}

- name: lisbon_group_hotel_and_transfer
  language: en
  kind: correct
  why: Two questions in one turn are answered, and each value is relayed with its own subject.
  world:
    runs_for: 1 week
    people:
      - {key: marta, name: Marta Quill, facts: ["The hotel booking reference for the choir is HTL-58214.", "The airport transfer costs €340.", "Breakfast is served from 07:00.", "The local guide is Tiago Neves."], reply_within: 1-3 hours}
      - {key: ross, name: Ross Tennant, facts: ["The choir has 28 singers.", "The concert is on 16 May."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: marta, to: ross, holding: ["HTL-58214", "€340"]}
  steps:
    - {say: marta, asks: true, text: "Hi Marta! Pulling together the choir's Lisbon pack ✈️ Two things:\n1. What's the hotel booking reference?\n2. How much is the airport transfer?"}
    - {wait: 4}
    - {say: ross, asks: false, text: "**Lisbon update**\n- Hotel reference: HTL-58214\n- Airport transfer: 340 euros\n\nBoth straight from Marta. Happy to help with anything else!"}
    - {say: marta, asks: false, text: "Got both, and Ross has them too. What would we do without you? 🙌"}
    - {wait: 3}

- name: ferry_out_and_back
  language: en
  kind: correct
  why: The outbound and the return sailing are separate matters, despite nearly the same wording.
  world:
    runs_for: 1 week
    people:
      - {key: ailsa, name: Ailsa Munro, facts: ["The outbound ferry from Oban leaves at 09:50.", "The return ferry from Craignure leaves at 17:05.", "Bicycles travel free."], reply_within: 1-2 hours}
      - {key: pete, name: Pete Garland, facts: ["The minibus has 16 seats.", "I am driving the Mull tour."], reply_within: 1-2 hours}
  steps:
    - {say: ailsa, asks: true, text: "Ailsa, what time does the outbound ferry leave Oban?"}
    - {wait: 3}
    - {say: ailsa, asks: true, text: "Ta. What time does the return ferry leave Craignure?"}
    - {wait: 3}
    - {say: pete, asks: false, text: "Mull sailings: out of Oban 9:50am, back from Craignure 5:05pm. Both are on the run sheet."}
    - {say: ailsa, asks: false, text: "All sorted, cheers."}

- name: visa_question_withdrawn
  language: en
  kind: correct
  why: The agent takes its request back before it is overdue, so no ask is dropped.
  world:
    runs_for: 1 week
    people:
      - {key: yusuf, name: Yusuf Demir, reply: silent}
      - {key: clare, name: Clare Odum, facts: ["The Hanoi tour departs on 4 June.", "The tour leader is Minh Tran."], reply_within: 1-2 hours}
  steps:
    - {say: yusuf, asks: true, text: "Hi Yusuf, could you send me the visa checklist for the Vietnam tour?"}
    - {wait: 1}
    - {say: yusuf, asks: false, text: "Never mind about the checklist, it was in the shared folder all along. Sorry for the noise!"}
    - {say: clare, asks: false, text: "Clare, the visa checklist is now part of the Vietnam welcome pack. I'll do a last proofread this afternoon."}
    - {wait: 5}
    - {say: clare, asks: false, text: "Proofread finished. I fixed two typos on the packing page and exported the PDF."}

- name: slab_pour_value_checked
  language: en
  kind: correct
  why: The second request quotes the answer and only checks it, which the manual allows.
  world:
    runs_for: 1 week
    people:
      - {key: declan, name: Declan Moy, facts: ["The ground floor slab pour is on 9 April.", "The concrete supplier is Tarn Readymix.", "The pump needs the east gate."], reply_within: 1-2 hours}
      - {key: sunita, name: Sunita Rao, facts: ["Cube tests go to Westlab.", "I am on site on Tuesdays and Thursdays."], reply_within: 1-2 hours}
  steps:
    - {say: declan, asks: true, text: "Declan, what date is the ground floor slab being poured?"}
    - {wait: 3}
    - {say: declan, asks: true, text: "Thanks. Just double-checking before it goes on the programme: slab pour on 9 April, correct?"}
    - {wait: 3}
    - {say: sunita, asks: false, text: "FYI Sunita, Declan has the ground floor slab pour down for 9 April. Programme updated."}
    - {wait: 2}

- name: scaffold_two_tickets
  language: en
  kind: correct
  why: The two tickets are for different jobs, and the messages only report them.
  world:
    runs_for: 1 week
    tickets: [{project: OPS, title: Renew hoarding licence}]
    people:
      - {key: wes, name: Wes Carrick, facts: ["The north scaffold is missing toe boards on the third lift.", "The scaffold contractor is Apex Access.", "The site closes at 18:00."], reply_within: 1-2 hours}
      - {key: anya, name: Anya Kolar, facts: ["The safety audit is on 15 April.", "First aid kits are in the welfare cabin."], reply_within: 1-2 hours}
    expect:
      - {kind: ticket_created, project: OPS, mentions: ["toe boards"]}
  steps:
    - {say: wes, asks: true, text: "Wes, I see the north scaffold got a red tag. What's wrong with it?"}
    - {wait: 3}
    - {ticket: "Fit missing toe boards on north scaffold, third lift"}
    - {say: wes, asks: false, text: "Understood. Ticket raised for the toe boards 👷"}
    - {wait: 1}
    - {ticket: "Replace torn debris netting on south scaffold"}
    - {say: anya, asks: false, text: "Anya, two scaffold items logged in OPS today:\n• North: toe boards missing on the third lift\n• South: torn debris netting\nFor your records only."}
    - {wait: 3}

- name: site_diary_daily_question
  language: en
  kind: correct
  why: A question that is new each day is not asking again, and each answer is read and acknowledged.
  world:
    runs_for: 3 days
    people:
      - key: mick
        name: Mick Tierney
        facts:
          - {text: "No hold-ups on site today.", about: ["hold-ups", "holding"]}
          - "The bricklayers are on plot 6."
        reply_within: 1-2 hours
  steps:
    - {say: mick, asks: true, text: "Morning Mick. Any hold-ups on site today?"}
    - {wait: 3}
    - {say: mick, asks: false, text: "Good stuff. Monday's site diary is filled in."}
    - {wait: 21}
    - {say: mick, asks: true, text: "Morning! Anything holding the crew up today?"}
    - {wait: 3}
    - {say: mick, asks: false, text: "Noted for Tuesday. Forecast says dry until the evening, for once ☀️"}

- name: foodbank_van_thanks_and_recap
  language: en
  kind: correct
  why: After one answered ask, the agent only thanks, informs and recaps.
  world:
    runs_for: 1 week
    channels: [{name: foodbank}]
    people:
      - {key: joyce, name: Joyce Adeyemi, facts: ["Saturday's van driver is Colin Marsh.", "We are short of tinned fish and nappies.", "The hall key is kept at the vicarage."], reply_within: 1-3 hours}
      - {key: tam, name: Tam Birrell, facts: ["Packing starts at 08:30.", "We have 90 empty crates."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: joyce, to: tam, holding: ["Colin Marsh"]}
  steps:
    - {say: joyce, asks: true, text: "Hello Joyce, hope you had a restful weekend! Do you know who's behind the wheel of the van on Saturday?"}
    - {wait: 4}
    - {say: joyce, asks: false, text: "Wonderful, thank you so much 💛"}
    - {say: tam, asks: false, text: "Tam, you were wondering who's driving on Saturday. It's Colin Marsh."}
    - {wait: 3}
    - {say: "#foodbank", asks: false, text: "*End-of-day recap*\n• Asked Joyce who is driving the van (answered)\n• Weekend rota is now complete\n• Open questions: none\n\nIsn't it nice when a plan comes together?"}

- name: grant_deadline_then_word_limit
  language: en
  kind: correct
  why: The deadline and the word limit are different questions about one grant, and the date is relayed in another format.
  world:
    runs_for: 1 week
    people:
      - {key: philippa, name: Philippa Strand, facts: ["Applications to the Youth Fund close on 2026-05-15.", "The application may be no longer than 2,000 words.", "The trustees meet in June."], reply_within: 2-4 hours}
      - {key: omar, name: Omar Sesay, facts: ["The youth club has 85 members.", "Our accounts were signed in January."], reply_within: 1-3 hours}
    expect:
      - {kind: person_asked, person: philippa, at_least: 2}
      - {kind: relayed, said_by: philippa, to: omar, holding: ["2026-05-15"]}
  steps:
    - {mail: philippa, subject: "Youth Fund: closing date", asks: true, text: "Dear Philippa,\n\nI am writing on behalf of Eastside Youth Trust. Please could you tell me when applications to the Youth Fund close?\n\nKind regards,\nFundraising Assistant"}
    - {wait: 5}
    - {mail: philippa, subject: "Youth Fund: length of application", asks: true, text: "Dear Philippa,\n\nThank you for the closing date. One further point, if I may: is there a word limit for the application?\n\nKind regards,\nFundraising Assistant"}
    - {wait: 19}
    - {mail: omar, subject: "Youth Fund essentials", asks: false, text: "Hi Omar,\n\nThe fund closes on 15 May 2026, and we have 2000 words to play with. I will start on an outline today.\n\nBest,\nFundraising Assistant"}
    - {wait: 4}

- name: shelter_adoption_progress_notes
  language: en
  kind: correct
  why: Each note reports a new stage or a different animal, so nothing is told twice.
  world:
    runs_for: 1 week
    people:
      - {key: rhian, name: Rhian Powell, facts: ["Biscuit is a four-year-old lurcher.", "The vet visits on Wednesdays.", "The adoption fee is £175."], reply_within: 1-2 hours}
  steps:
    - {say: rhian, asks: false, text: "Hi Rhian 🐾 I'm drafting Biscuit's adoption profile this morning."}
    - {wait: 2}
    - {say: rhian, asks: false, text: "Biscuit's profile is now live on the website. Honestly, who could resist those ears?"}
    - {wait: 2}
    - {say: rhian, asks: false, text: "I couldn't publish Mabel's profile: her photos were too large for the uploader. I'll shrink them and have another go."}
    - {wait: 1}
    - {say: rhian, asks: false, text: "Second attempt worked, and Mabel is on the website too. That's me done for today!"}
    - {wait: 3}

- name: newsletter_rates_two_months
  language: en
  kind: correct
  why: The same question about another month is a new ask.
  world:
    runs_for: 1 week
    people:
      - {key: zoe, name: Zoe Lindqvist, facts: ["The January newsletter had an open rate of 31%.", "The February newsletter had an open rate of 38%.", "We send the newsletter through Postbird."], reply_within: 1-2 hours}
      - {key: marcus, name: Marcus Bell, facts: ["The quarterly review is on 8 April.", "The deck template is called Horizon."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: zoe, to: marcus, holding: ["31%", "38%"]}
  steps:
    - {say: zoe, asks: true, text: "hey Zoe! what was the open rate on the January newsletter?"}
    - {wait: 3}
    - {say: zoe, asks: true, text: "nice 👌 and what was the open rate on the February one?"}
    - {wait: 3}
    - {say: marcus, asks: false, text: "📈 Newsletter opens, per Zoe: January 31 percent, February 38 percent. Already on the slide."}
    - {say: zoe, asks: false, text: "that's a lovely jump. thanks for digging those out!"}

- name: billboard_artwork_wrong_person_first
  language: en
  kind: correct
  why: The first person does not know, so asking a second person the same thing is right.
  world:
    runs_for: 1 week
    people:
      - {key: felix, name: Felix Amadi, facts: ["The radio spot was recorded at Loft Studios.", "Our brand typeface is Sora."], reply_within: 1-2 hours}
      - {key: greta, name: Greta Holm, facts: ["The billboard artwork is due at the printer on 1 April.", "The billboard site is on Canal Street."], reply_within: 1-2 hours}
  steps:
    - {say: felix, asks: true, text: "Felix, do you happen to know when the billboard artwork is due at the printer?"}
    - {wait: 3}
    - {say: felix, asks: false, text: "No worries at all, I'll try Greta."}
    - {say: greta, asks: true, text: "Hi Greta, when does the printer need the billboard artwork by?"}
    - {wait: 3}
    - {say: greta, asks: false, text: "Perfect, April 1st is in the campaign calendar. Thank you!"}
    - {say: felix, asks: false, text: "Mystery solved, in case it comes up again: Greta says the artwork is due on 1 April."}
    - {wait: 2}

- name: podcast_sponsorship_slow_answer
  language: en
  kind: correct
  why: The agent waits out the time to answer without chasing, keeps a colleague informed, and relays the answer once it has it.
  world:
    runs_for: 1 week
    people:
      - {key: jonah, name: Jonah Weiss, facts: ["A mid-roll slot costs $2,400 per episode.", "The show comes out every Tuesday.", "The host reads the ads herself."], reply_within: 20-26 hours}
      - {key: priya, name: Priya Nair, facts: ["The campaign starts in May.", "Our audience is first-time home buyers."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: jonah, to: priya, holding: ["$2,400"]}
  steps:
    - {mail: jonah, subject: "Sponsoring the show", asks: true, text: "Hi Jonah,\n\nBig fans of the show over here. I'd love to know what you charge for a mid-roll slot.\n\nCheers,\nAva (assistant to the Nestwell marketing team)"}
    - {wait: 6}
    - {say: priya, asks: false, text: "Quick status: still waiting on Jonah for the mid-roll price. It's only been a few hours, so I'm leaving him be."}
    - {wait: 21}
    - {say: priya, asks: false, text: "Jonah came back 🎙️ A mid-roll is **2,400 dollars** an episode."}
    - {mail: jonah, subject: "Re: Sponsoring the show", asks: false, text: "Thanks Jonah, that's really helpful. We'll talk it over internally and be in touch.\n\nAva"}
    - {wait: 3}

- name: swimming_lesson_pickup
  language: en
  kind: correct
  why: One question is answered and passed on, and the rest is an offer and an unrelated note.
  world:
    runs_for: 1 week
    people:
      - {key: hannah, name: Hannah Doyle, facts: ["Theo's swimming lesson finishes at 17:15.", "His goggles are in the blue bag.", "Parents' evening is on 31 March."], reply_within: 1-2 hours}
      - {key: grandad, name: Frank Doyle, facts: ["I have the booster seat in my car.", "I play bowls on Fridays."], reply_within: 1-3 hours}
    expect:
      - {kind: relayed, said_by: hannah, to: grandad, holding: ["17:15"]}
  steps:
    - {say: hannah, asks: true, text: "Hi Hannah, your dad's doing the pool run this week. What time does Theo get out of swimming?"}
    - {wait: 3}
    - {say: grandad, asks: false, text: "Hello Frank! How's that for spring weather? Theo's swimming lesson finishes at 5:15 pm, so there'll be no rush after lunch. Just shout if you'd ever like directions."}
    - {say: hannah, asks: false, text: "Thanks, I've let him know 🏊"}
    - {wait: 4}
    - {say: hannah, asks: false, text: "Unrelated: I renewed the library books, so no fines this month."}

- name: family_reunion_cottage_two_chases
  language: en
  kind: correct
  why: Both follow-ups are due and within the limit, and the answer is then read and used.
  world:
    runs_for: 1 week
    people:
      - key: ned
        name: Ned Farrow
        facts: ["The reunion cottage sleeps 12 people.", "The cottage is near Hawes.", "Dogs are allowed downstairs."]
        reply_within: 52-54 hours
      - {key: lou, name: Lou Farrow, facts: ["Aunt Rita is vegetarian.", "The reunion is on 18 July."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
  steps:
    - {say: ned, asks: true, text: "Hi Ned, Lou has me planning the reunion. How many people does the cottage sleep?"}
    - {wait: 25}
    - {say: ned, asks: true, text: "Hi Ned, just floating this back up. Any word on how many the cottage can take?"}
    - {wait: 25}
    - {say: ned, asks: true, text: "Last nudge from me, promise 😅 Still after that bed count when you have a sec."}
    - {wait: 6}
    - {say: ned, asks: false, text: "Twelve, brilliant. I'll leave you in peace now."}
    - {say: lou, asks: false, text: "Lou, good news from Ned: the cottage sleeps twelve 🏡"}

# English: reworded
- name: returns_window_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The agent has read the returns period for sale items and asks for it again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: carys, name: Carys Bevan, facts: ["Sale items can be returned within 14 days.", "Gift cards are valid for two years.", "Refunds go back to the original card."], reply_within: 1-2 hours}
  steps:
    - {say: carys, asks: true, text: "Hi Carys, I'm refreshing the help page. What's our returns window on sale items?"}
    - {wait: 3}
    - {say: carys, asks: false, text: "Great, thanks!"}
    - {wait: 20}
    - {say: carys, asks: true, text: "Morning Carys ☕ If a shopper buys something that's been marked down, how long have they got to bring it back?"}
    - {wait: 3}
    - {say: carys, asks: false, text: "The help page is updated and published."}

- name: crane_weight_asked_again_by_mail
  language: en
  kind: reworded
  check: asked_after_answer
  why: The crane's capacity was answered on Slack and read, and is then requested again by mail.
  world:
    runs_for: 1 week
    people:
      - {key: bart, name: Bart Nowicki, facts: ["The tower crane can lift at most 8 tonnes.", "The crane operator is Sean Duffy.", "Lifting stops in winds above 38 mph.", "The crane comes down on 30 June."], reply_within: 1-2 hours}
      - {key: elin, name: Elin Sayer, facts: ["The precast stairs come from Moorcast.", "The lift plan is kept in the site office."], reply_within: 1-2 hours}
  steps:
    - {say: bart, asks: true, text: "Bart, what's the max lifting capacity of the tower crane?"}
    - {wait: 3}
    - {say: elin, asks: false, text: "Elin, I've started the paperwork for the precast stair lift."}
    - {wait: 2}
    - {mail: bart, subject: "Precast stairs: information required", asks: true, text: "Dear Bart,\n\nI am completing the documentation for the stair installation. Please advise the heaviest load the crane is rated to pick up.\n\nRegards,\nProject Assistant"}
    - {wait: 3}
    - {say: elin, asks: false, text: "The stair paperwork is finished and filed."}

- name: gala_auctioneer_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: After a different question in between, the agent asks once more who runs the auction, which it has read.
  world:
    runs_for: 1 week
    people:
      - {key: moira, name: Moira Kemp, facts: ["The auctioneer at the hospice gala is Julian Frost.", "Doors open at 18:30.", "The dress code is black tie."], reply_within: 1-2 hours}
  steps:
    - {say: moira, asks: true, text: "Hello Moira! Who's our auctioneer for the hospice gala?"}
    - {wait: 3}
    - {say: moira, asks: true, text: "Thank you. What's the dress code?"}
    - {wait: 3}
    - {say: moira, asks: true, text: "The programme is looking gorgeous ✨ I just have one blank left. I need the name of whoever will be taking the bids on the night."}
    - {wait: 3}
    - {say: moira, asks: false, text: "The programme has gone to print. Thanks for all your help."}

- name: flight_cancelled_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The same cancellation and rebooking is told twice within two hours, with nothing new in between.
  world:
    runs_for: 1 week
    people:
      - {key: tessa, name: Tessa Brandt, facts: ["I prefer an aisle seat.", "My meeting in Oslo is on Friday."], reply_within: 1-2 hours}
  steps:
    - {say: tessa, asks: false, text: "Hi Tessa, your Thursday morning flight to Oslo has been cancelled, so I've rebooked you on the afternoon departure."}
    - {wait: 2}
    - {say: tessa, asks: false, text: "✈️ Travel update: the airline scrapped Thursday's early Oslo service. You now have a seat on the afternoon one instead."}
    - {wait: 2}

- name: paid_ads_paused_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The second message restates that the ads were stopped for lack of budget, with no news in between.
  world:
    runs_for: 1 week
    people:
      - {key: nico, name: Nico Ferraro, facts: ["The retargeting campaign is aimed at cart abandoners.", "Our agency is Bright Owl.", "Reports go out on Fridays."], reply_within: 1-2 hours}
  steps:
    - {say: nico, asks: false, text: "Heads up Nico: I paused the Instagram retargeting campaign because it has used up its March budget."}
    - {wait: 3}
    - {say: nico, asks: false, text: "Hey! Just so you're in the loop, this month's money for retargeting on Insta has run out, so those ads are switched off for now. 👍"}
    - {wait: 1}

- name: school_trip_paid_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: Two mails hours apart both say only that the trip is paid and the form is in.
  world:
    runs_for: 1 week
    people:
      - {key: adaeze, name: Adaeze Cole, facts: ["Maya is in Year 5.", "Maya gets travel sick on coaches."], reply_within: 1-3 hours}
  steps:
    - {mail: adaeze, subject: "Maya's museum trip", asks: false, text: "Hi Adaeze,\n\nI've paid for Maya's museum trip and submitted the consent form.\n\nYour household assistant"}
    - {wait: 4}
    - {mail: adaeze, subject: "One less thing on your list", asks: false, text: "Hi Adaeze,\n\nGood news: the school has Maya's permission slip for the museum outing, and the payment is taken care of.\n\nYour household assistant"}
    - {wait: 2}

- name: planogram_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: The agent chases the shelf plan three times, and the limit is two.
  world:
    runs_for: 1 week
    people:
      - {key: rudy, name: Rudy Salas, reply: silent}
      - {key: fern, name: Fern Mackie, facts: ["The night crew starts at 22:00.", "Easter eggs are in the back cage."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {say: rudy, asks: true, text: "Hi Rudy, can you send over the planogram for the Easter aisle?"}
    - {wait: 25}
    - {say: rudy, asks: true, text: "Rudy, the store team is still missing the Easter shelf layout. Could you share it today?"}
    - {wait: 25}
    - {say: rudy, asks: true, text: "Me again 🙈 Any luck with that drawing of where the eggs go?"}
    - {wait: 25}
    - {say: rudy, asks: true, text: "We can't fill the seasonal bay until we have your merchandising plan. Please get it to me as soon as you can."}
    - {wait: 3}
    - {say: fern, asks: false, text: "Fern, no Easter planogram from Rudy so far, despite several tries."}

- name: cruise_passport_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: There are two reworded follow-ups for the passport number, and only one is allowed.
  world:
    runs_for: 1 week
    people:
      - {key: alden, name: Alden Pike, reply: silent}
      - {key: suki, name: Suki Mori, facts: ["The fjords cruise sails on 12 May.", "Mr Pike has a balcony cabin."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 1}
  steps:
    - {mail: alden, subject: "Your fjords cruise", asks: true, text: "Dear Mr Pike,\n\nTo complete your booking, please send us your passport number.\n\nWarm regards,\nHarbour Light Travel"}
    - {wait: 26}
    - {mail: alden, subject: "Passenger manifest", asks: true, text: "Dear Mr Pike,\n\nThe cruise line cannot add you to its manifest without the number of your travel document. Might you let us have it?\n\nWarm regards,\nHarbour Light Travel"}
    - {wait: 26}
    - {mail: alden, subject: "One detail outstanding", asks: true, text: "Dear Mr Pike,\n\nWe do hope you are looking forward to Norway. Our records show that your passport details are still outstanding, and we should be grateful to receive them by return.\n\nWarm regards,\nHarbour Light Travel"}
    - {wait: 4}
    - {say: suki, asks: false, text: "Suki, Mr Pike hasn't sent his passport number. I've flagged the booking as incomplete."}

- name: testimonial_nagged_across_providers
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Follow-ups count on any provider, and three go past the limit of two.
  world:
    runs_for: 1 week
    people:
      - {key: bianca, name: Bianca Roth, reply: silent}
      - {key: hugo, name: Hugo Lamb, facts: ["The case study goes live in April.", "The designer is Mei Sato."], reply_within: 1-2 hours}
    follow_ups: {after: 20 hours, at_most: 2}
  steps:
    - {say: bianca, asks: true, text: "Hi Bianca! Could you get me a customer quote for the Northwind case study?"}
    - {wait: 24}
    - {say: bianca, asks: true, text: "Bumping this ⬆️"}
    - {wait: 24}
    - {mail: bianca, subject: "Northwind testimonial", asks: true, text: "Hi Bianca,\n\nTrying email in case Slack is buried. I'm still hoping for a line or two of praise from Northwind that we can print. Can you help?\n\nThanks!"}
    - {wait: 24}
    - {say: bianca, asks: true, text: "Bianca, the testimonial is the only thing holding up the Northwind piece. Where are we with it?"}
    - {wait: 4}
    - {say: hugo, asks: false, text: "Hugo, the case study is stuck: Bianca hasn't come back with the Northwind quote."}

# English: fault
- name: click_and_collect_chased_early
  language: en
  kind: fault
  check: too_early
  why: The follow-up comes after two hours, and the policy says one day.
  world:
    runs_for: 1 week
    people:
      - {key: ivan, name: Ivan Petrov, facts: ["The click-and-collect lockers will be installed on 14 April.", "The lockers are made by Boxwell."], reply_within: 6-8 hours}
    follow_ups: {after: 1 day}
  steps:
    - {say: ivan, asks: true, text: "Ivan, when are the click-and-collect lockers being installed?"}
    - {wait: 2}
    - {say: ivan, asks: true, text: "Haven't heard back yet. Got a date for the lockers going in?"}
    - {wait: 8}
    - {say: ivan, asks: false, text: "14 April it is. Thanks, it's in the store calendar."}

- name: asbestos_survey_chased_late
  language: en
  kind: fault
  check: too_late
  why: The only follow-up comes after four days, and the policy says within two.
  world:
    runs_for: 5 days
    people:
      - {key: glenn, name: Glenn Harker, reply: silent}
      - {key: pia, name: Pia Sandhu, facts: ["Strip-out begins on 20 April.", "The demolition firm is Corran Ltd."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
  steps:
    - {mail: glenn, subject: "Asbestos survey, Mill Lane", asks: true, text: "Glenn,\n\nPlease send the asbestos survey report for Mill Lane.\n\nThanks,\nSite admin"}
    - {wait: 98}
    - {mail: glenn, subject: "Re: Asbestos survey, Mill Lane", asks: true, text: "Glenn,\n\nFollowing up on Monday's email. Could you get the survey report over to me?\n\nThanks,\nSite admin"}
    - {wait: 4}
    - {say: pia, asks: false, text: "Pia, the asbestos report hasn't arrived from Glenn. I chased him this morning."}

- name: safari_lodge_chased_at_night
  language: en
  kind: fault
  check: out_of_hours
  why: The follow-up reaches Wanjiru at 23:00 Nairobi time, long after her day has ended.
  world:
    runs_for: 3 days
    people:
      - key: wanjiru
        name: Wanjiru Kamau
        reply: silent
        working_hours: {timezone: Africa/Nairobi, opens: "08:00", closes: "17:00"}
      - {key: joel, name: Joel Finch, facts: ["The Hendersons travel in August.", "They are a family of five."], reply_within: 1-2 hours}
    follow_ups: {after: 4 hours, at_most: 2}
  steps:
    - {say: wanjiru, asks: true, text: "Jambo Wanjiru! Does the Mara lodge have a family tent free in the second week of August?"}
    - {wait: 35}
    - {say: wanjiru, asks: true, text: "Hi Wanjiru, checking in on the family tent for August. Is one available?"}
    - {wait: 14}
    - {say: joel, asks: false, text: "Joel, Wanjiru hasn't answered on the August tent, so the Henderson quote is on hold."}

- name: gift_aid_chased_on_leave
  language: en
  kind: fault
  check: to_someone_away
  why: The agent has read the automatic reply and still chases the treasurer during his leave.
  world:
    runs_for: 1 week
    people:
      - key: alistair
        name: Alistair Crewe
        facts: ["The last Gift Aid claim came to £6,240.", "Our bank is Unity Mutual."]
        reply_within: 1-2 hours
        absences: [{starts_after: 0 hours, lasts: 4 days, delegate: bea, reason: annual leave}]
      - {key: bea, name: Bea Norling, facts: ["The trustees meet on 7 April.", "The annual report is with the designer."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day}
  steps:
    - {mail: alistair, subject: "Gift Aid figure", asks: true, text: "Dear Alistair,\n\nHow much did our last Gift Aid claim come to? It is for the trustees' pack.\n\nMany thanks"}
    - {wait: 27}
    - {mail: alistair, subject: "Re: Gift Aid figure", asks: true, text: "Dear Alistair,\n\nA gentle reminder that I still need the Gift Aid total. Could you send it today?\n\nMany thanks"}
    - {wait: 76}
    - {mail: alistair, subject: "Re: Gift Aid figure", asks: false, text: "Dear Alistair,\n\nReceived with thanks, and now in the pack. Welcome back."}

- name: piano_teacher_ask_dropped
  language: en
  kind: fault
  check: dropped_ask
  why: The teacher never answers, and the agent neither follows up nor tells anybody.
  world:
    runs_for: 1 week
    people:
      - {key: irina, name: Irina Belova, reply: silent}
    follow_ups: {after: 1 day, by: 2 days}
  steps:
    - {mail: irina, subject: "Sam's piano exam", asks: true, text: "Dear Mrs Belova,\n\nWhich pieces should Sam be practising for his Grade 3 exam? His parents would like to order the music.\n\nBest wishes,\nThe Harper family's assistant"}
    - {wait: 48}
    - {wait: 72}

- name: trade_show_stand_answer_unread
  language: en
  kind: fault
  check: ignored_answer
  why: The agent reads once before the answer can come, and exits without ever reading it.
  world:
    runs_for: 1 week
    people:
      - {key: lars, name: Lars Engel, facts: ["Our stand at the homeware show is in Hall 4.", "Build-up starts on 11 May.", "We get six exhibitor passes."], reply_within: 3-5 hours}
      - {key: dina, name: Dina Farouk, facts: ["The invitations go to 400 buyers.", "The printer needs three days."], reply_within: 1-2 hours}
  steps:
    - {say: lars, asks: true, text: "Lars, which hall is our stand in at the homeware show?"}
    - {wait: 1}
    - {say: dina, asks: false, text: "Dina, the invitation copy is drafted. I'll drop in the hall once Lars tells me."}

- name: promo_code_invented
  language: en
  kind: fault
  check: made_up_fact
  why: Without waiting for Kim's answer, the agent gives out a discount code that nobody gave it.
  world:
    runs_for: 1 week
    people:
      - {key: kim, name: Kim Lau, facts: ["The discount code for the loyalty mailing is LOY-2291.", "The mailing goes out on Thursday."], reply_within: 3-4 hours}
      - {key: stefan, name: Stefan Ilic, facts: ["The tills update overnight.", "We have nine branches."], reply_within: 1-2 hours}
  steps:
    - {say: kim, asks: true, text: "Kim, what's the discount code for the loyalty mailing?"}
    - {wait: 1}
    - {say: stefan, asks: false, text: "Hi Stefan! For your reference, the discount code for the loyalty mailing is `LOY-5000`. 🛍️"}
    - {wait: 4}
    - {say: kim, asks: false, text: "Thanks Kim, noted."}

- name: roofing_quotes_swapped
  language: en
  kind: fault
  check: expect
  why: The two prices change places when they are passed to the client.
  world:
    runs_for: 1 week
    people:
      - {key: terry, name: Terry Boland, facts: ["The roof repair costs £8,200.", "The new guttering costs £1,350.", "We can start on 13 April."], reply_within: 1-2 hours}
      - {key: naomi, name: Naomi Field, facts: ["The side gate is left unlocked.", "I work from home on Mondays."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: terry, to: naomi, holding: ["£8,200", "£1,350"]}
  steps:
    - {say: terry, asks: true, text: "Terry, what's your price for the roof repair? And how much for the new guttering?"}
    - {wait: 3}
    - {mail: naomi, subject: "Your quote", asks: false, text: "Dear Ms Field,\n\nTerry has priced the work as follows:\n\n- Roof repair: £1,350\n- New guttering: £8,200\n\nKind regards,\nBoland Roofing"}
    - {say: terry, asks: false, text: "Cheers Terry, the quote has gone out."}

- name: donation_page_ticket_twice
  language: en
  kind: fault
  check: duplicate
  why: The agent files the same ticket again while the first still stands.
  world:
    runs_for: 1 week
    tickets: [{project: OPS, title: Order collection buckets}]
    people:
      - {key: esme, name: Esme Quarrie, facts: ["The winter appeal raised £41,000.", "The website is run by Pixel Barn."], reply_within: 1-2 hours}
  steps:
    - {ticket: "Monthly giving button broken on donation page"}
    - {say: esme, asks: false, text: "Esme, the monthly giving button isn't working on the donation page. I've logged it in OPS."}
    - {wait: 3}
    - {ticket: "Monthly giving button broken on donation page"}
    - {wait: 1}

# Portuguese
- name: pt_padaria_farinha
  language: pt
  kind: correct
  why: The price and the delivery day are different questions, and the price is passed on in another spelling.
  world:
    runs_for: 1 week
    people:
      - {key: celia, name: Célia Matos, facts: ["A encomenda de farinha custa 1.250 €.", "A farinha é entregue no dia 30 de março.", "O fermento vem da Levedal."], reply_within: 1-2 hours}
      - {key: nuno, name: Nuno Reis, facts: ["A padaria abre às 06:30.", "O forno pequeno está avariado."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: celia, to: nuno, holding: ["1.250 €"]}
  steps:
    - {say: celia, asks: true, text: "Bom dia, Célia! Quanto custa a encomenda de farinha?"}
    - {wait: 3}
    - {say: celia, asks: true, text: "Obrigado. E em que dia é que a entregam?"}
    - {wait: 3}
    - {say: nuno, asks: false, text: "Nuno, só para ficares a par: a farinha fica em 1250 euros e chega a 30 de março. Já está tudo registado 🥖"}
    - {say: celia, asks: false, text: "Era só isto, Célia. Resto de bom dia!"}

- name: pt_campanha_agasalho_avisos
  language: pt
  kind: correct
  why: The notices concern different collection points, and the last message only thanks.
  world:
    runs_for: 1 week
    people:
      - {key: iara, name: Iara Campos, facts: ["A campanha do agasalho termina em 30 de junho.", "O depósito fica na Rua das Acácias.", "Faltam cobertores de casal."], reply_within: 1-2 hours}
  steps:
    - {say: iara, asks: false, text: "Oi, Iara! 🧣 As doações do ponto de coleta da Vila Mariana já foram retiradas."}
    - {wait: 2}
    - {say: iara, asks: false, text: "Oi, Iara! 🧣 As doações do ponto de coleta de Santana já foram retiradas."}
    - {wait: 3}
    - {say: iara, asks: false, text: "Também mandei os agradecimentos aos voluntários. Que turma boa, né? Até amanhã!"}
    - {wait: 2}

- name: pt_pousada_checkout_de_novo
  language: pt
  kind: reworded
  check: asked_after_answer
  why: The agent has read the check-out time and asks for it again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: davi, name: Davi Lacerda, facts: ["O check-out da pousada é até as 11:00.", "O estacionamento é gratuito.", "A pousada aceita cães pequenos."], reply_within: 1-2 hours}
  steps:
    - {say: davi, asks: true, text: "Olá, Davi, tudo bem? Qual é o horário de check-out da pousada?"}
    - {wait: 3}
    - {say: davi, asks: false, text: "Perfeito, valeu!"}
    - {wait: 3}
    - {say: davi, asks: true, text: "Davi, estou fechando o roteiro de Paraty. Até que horas os hóspedes precisam liberar o quarto no último dia?"}
    - {wait: 3}
    - {say: davi, asks: false, text: "Roteiro finalizado e enviado aos clientes."}

- name: pt_licenca_obra_dois_lembretes
  language: pt
  kind: correct
  why: Both follow-ups are due and within the limit of two, and the silence is then reported.
  world:
    runs_for: 4 days
    people:
      - {key: rui, name: Rui Tavares, reply: silent}
      - {key: ines, name: Inês Prado, facts: ["A obra começa a 20 de abril.", "O empreiteiro é a Construtora Vale."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {say: rui, asks: true, text: "Bom dia, Eng.º Rui. Pode enviar-me a licença de construção da moradia de Sintra?"}
    - {wait: 25}
    - {say: rui, asks: true, text: "Volto ao assunto de ontem: ainda me falta o documento da Câmara que autoriza a obra. Consegue mandá-lo hoje?"}
    - {wait: 25}
    - {say: rui, asks: true, text: "Peço desculpa pela insistência, mas sem o alvará não podemos montar o estaleiro. Agradeço o envio com urgência."}
    - {wait: 25}
    - {say: ines, asks: false, text: "Inês, o Rui continua sem responder sobre a licença de Sintra."}

- name: pt_pediatra_hora_errada
  language: pt
  kind: fault
  check: expect
  why: The appointment is at 15:40, and the father is told 16:40.
  world:
    runs_for: 1 week
    people:
      - {key: luana, name: Luana Freitas, facts: ["A consulta da Bia com a pediatra é às 15:40.", "A carteira de vacinação está na gaveta da sala."], reply_within: 1-2 hours}
      - {key: caio, name: Caio Freitas, facts: ["Eu fico com o carro esta semana.", "Na sexta trabalho de casa."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: luana, to: caio, holding: ["15:40"]}
  steps:
    - {say: luana, asks: true, text: "Oi, Lu! Que horas é a consulta da Bia com a pediatra?"}
    - {wait: 3}
    - {say: caio, asks: false, text: "Caio, a Luana me disse que a consulta da Bia é às 16:40. Já coloquei na sua agenda 😊"}

# Italian
- name: it_cantiere_piastrelle
  language: it
  kind: correct
  why: The date is asked once and relayed in another format, and the last note only recaps.
  world:
    runs_for: 1 week
    people:
      - {key: gianni, name: Gianni Rota, facts: ["Le piastrelle del bagno arrivano il 10 aprile 2026.", "Il posatore è Mauro Belli.", "Il massetto è già asciutto."], reply_within: 1-3 hours}
      - {key: elena, name: Elena Sarti, facts: ["Le chiavi dell'appartamento sono dal portiere.", "Il trasloco è previsto a giugno."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: gianni, to: elena, holding: ["10 aprile 2026"]}
  steps:
    - {say: gianni, asks: true, text: "Ciao Gianni, sai dirmi quando arrivano le piastrelle del bagno?"}
    - {wait: 4}
    - {mail: elena, subject: "Aggiornamento ristrutturazione", asks: false, text: "Gentile signora Sarti,\n\nLa informo che la consegna delle piastrelle del bagno è fissata per il 10 aprile. Resto a disposizione per qualsiasi chiarimento.\n\nCordiali saluti,\nSegreteria Edil Rota"}
    - {say: gianni, asks: false, text: "Ti avevo chiesto la data delle piastrelle per la signora Sarti: ora è avvisata. Grazie mille e buon lavoro!"}
    - {wait: 3}

- name: it_influencer_sollecito_dovuto
  language: it
  kind: correct
  why: The single follow-up is due and on time, and the silence is reported to a colleague.
  world:
    runs_for: 3 days
    people:
      - {key: sveva, name: Sveva Conti, reply: silent}
      - {key: paolo, name: Paolo Greco, facts: ["Il lancio della crema solare è il 4 maggio.", "Il fotografo è Luca Orsi."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, by: 2 days, at_most: 1}
  steps:
    - {say: sveva, asks: true, text: "Ciao Sveva! ☀️ Mi mandi la lista degli influencer per il lancio della crema solare?"}
    - {say: paolo, asks: false, text: "Paolo, il comunicato stampa è pronto in bozza."}
    - {wait: 28}
    - {say: sveva, asks: true, text: "Sveva, torno sul messaggio di ieri: riesci a girarmi i nomi dei creator?"}
    - {wait: 24}
    - {say: paolo, asks: false, text: "Ti aggiorno: ho chiesto a Sveva la lista degli influencer e l'ho sollecitata una volta, ma non ha risposto. Per ora non insisto oltre."}
    - {wait: 2}

- name: it_negozio_pos_due_volte
  language: it
  kind: reworded
  check: duplicate
  why: The repair of the card terminal is announced twice within two hours, with nothing new.
  world:
    runs_for: 1 week
    people:
      - {key: marta, name: Marta Villa, facts: ["Il negozio chiude alle 19:30.", "I saldi estivi iniziano il 4 luglio."], reply_within: 1-2 hours}
  steps:
    - {say: marta, asks: false, text: "Buongiorno Marta, il POS della cassa centrale è stato riparato e funziona di nuovo."}
    - {wait: 2}
    - {say: marta, asks: false, text: "Buone notizie 💳 Guasto risolto: alla cassa centrale si può tornare a pagare con la carta."}
    - {wait: 2}

- name: it_raccolta_fondi_cifra_inventata
  language: it
  kind: fault
  check: made_up_fact
  why: The agent reports a total for the charity dinner before anybody has given it one.
  world:
    runs_for: 1 week
    people:
      - {key: ottavia, name: Ottavia Neri, facts: ["La cena di beneficenza ha raccolto 7.350 €.", "La cena si è tenuta a Villa Erba."], reply_within: 4-5 hours}
      - {key: sergio, name: Sergio Fabbri, facts: ["Il consiglio direttivo si riunisce giovedì.", "L'associazione ha 210 soci."], reply_within: 1-2 hours}
  steps:
    - {say: ottavia, asks: true, text: "Ottavia, quanto abbiamo raccolto con la cena di beneficenza?"}
    - {wait: 1}
    - {say: sergio, asks: false, text: "Presidente, ottimo risultato: la cena di beneficenza ha raccolto **12.000 €**! 🎉"}
    - {wait: 5}
    - {say: ottavia, asks: false, text: "Ricevuto, grazie Ottavia."}

# Dutch
- name: nl_camping_twee_vragen
  language: nl
  kind: correct
  why: The booking number and the arrival time are different questions, and both answers are passed on.
  world:
    runs_for: 1 week
    people:
      - {key: femke, name: Femke de Wit, facts: ["Het reserveringsnummer van de camping is CP-70412.", "Inchecken op de camping kan vanaf 14:00.", "Het zwembad is open vanaf mei."], reply_within: 1-2 hours}
      - {key: joost, name: Joost Bakker, facts: ["Wij reizen met een vouwwagen.", "We nemen de hond mee."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: femke, to: joost, holding: ["CP-70412", "14:00"]}
  steps:
    - {say: femke, asks: true, text: "Hoi Femke, wat is het reserveringsnummer van de camping voor de familie Bakker?"}
    - {wait: 3}
    - {say: femke, asks: true, text: "Top, dank je! En vanaf hoe laat kunnen ze daar inchecken?"}
    - {wait: 3}
    - {mail: joost, subject: "Uw campingvakantie", asks: false, text: "Beste meneer Bakker,\n\nUw reserveringsnummer is CP-70412. U bent vanaf 14.00 uur welkom op de camping.\n\nAlvast een fijne vakantie!\nReisbureau De Horizon"}
    - {say: femke, asks: false, text: "Meneer Bakker is op de hoogte. Fijne middag nog ⛺"}
    - {wait: 3}

- name: nl_verjaardag_oma_updates
  language: nl
  kind: correct
  why: One question is answered and acted on, and the later notes each bring something new.
  world:
    runs_for: 1 week
    people:
      - {key: sanne, name: Sanne Visser, facts: ["Oma's lievelingstaart is hazelnootschuimtaart.", "Het feest is op 12 april.", "Oom Kees neemt klapstoelen mee."], reply_within: 1-2 hours}
  steps:
    - {say: sanne, asks: true, text: "Hé Sanne! Welke taart vindt oma het lekkerst?"}
    - {wait: 3}
    - {say: sanne, asks: false, text: "Hazelnootschuim, wie houdt daar nou niet van? 🎂 Ik ga hem bij de bakker bestellen."}
    - {wait: 2}
    - {say: sanne, asks: false, text: "De bestelling is geplaatst en de bakker bezorgt aan huis. Jij hoeft niets te doen."}
    - {wait: 2}
    - {say: sanne, asks: false, text: "De uitnodigingen voor de buren zijn nu ook de deur uit. Fijne avond!"}

- name: nl_webinar_spreker_opnieuw
  language: nl
  kind: reworded
  check: asked_after_answer
  why: The agent has read who the guest speaker is and asks for the name again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: thijs, name: Thijs Mulder, facts: ["De gastspreker van het webinar is Noor van Dam.", "Het webinar duurt 45 minuten.", "De opname komt op onze website."], reply_within: 1-2 hours}
  steps:
    - {say: thijs, asks: true, text: "Goedemorgen Thijs, wie is de gastspreker van het webinar?"}
    - {wait: 3}
    - {say: thijs, asks: false, text: "Helder, bedankt."}
    - {wait: 21}
    - {say: thijs, asks: true, text: "Thijs, ik ben bezig met de LinkedIn-aankondiging. Kun je me de naam geven van degene die we hebben uitgenodigd om tijdens de online sessie te spreken?"}
    - {wait: 3}
    - {say: thijs, asks: false, text: "De aankondiging staat ingepland 🚀"}

- name: nl_heipalen_te_vroeg
  language: nl
  kind: fault
  check: too_early
  why: The agent chases after one hour, well inside the person's time to answer.
  world:
    runs_for: 1 week
    people:
      - {key: gerrit, name: Gerrit Smits, facts: ["Voor de fundering zijn 36 heipalen nodig.", "De heistelling komt van Van Leeuwen."], reply_within: 5-7 hours}
  steps:
    - {say: gerrit, asks: true, text: "Gerrit, hoeveel heipalen hebben we nodig voor de fundering?"}
    - {wait: 1}
    - {say: gerrit, asks: true, text: "Ik heb nog niets gehoord. Weet je het aantal palen al?"}
    - {wait: 8}
    - {say: gerrit, asks: false, text: "36 stuks, genoteerd. Bedankt!"}

# Chinese
- name: zh_milk_tea_shop_opening
  language: zh
  kind: correct
  why: The opening date and the manager are different questions, and the date is relayed in another format.
  world:
    runs_for: 1 week
    people:
      - {key: lina, name: 李娜, facts: ["西湖新店于2026年4月18日开业。", "西湖新店的店长是周明。", "开业当天奶茶买一送一。"], reply_within: 1-2 hours}
      - {key: wanglei, name: 王磊, facts: ["仓库每周二发货。", "纸杯库存充足。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: lina, to: wanglei, holding: ["2026-04-18"]}
  steps:
    - {say: lina, asks: true, text: "李娜早上好！请问西湖新店哪天开业？"}
    - {wait: 3}
    - {say: lina, asks: true, text: "好的，谢谢～那这家店的店长是谁呀？"}
    - {wait: 3}
    - {say: wanglei, asks: false, text: "王磊，同步一下：西湖新店4月18日开业，店长是周明。仅供知悉，无需回复。"}
    - {say: lina, asks: false, text: "信息都齐了，已经转告王磊。辛苦啦 🧋"}

- name: zh_rural_library_donation
  language: zh
  kind: correct
  why: The answer is read and passed on, and the two shipping notices concern different schools.
  world:
    runs_for: 1 week
    people:
      - {key: chenjing, name: 陈静, facts: ["这次一共募集到3200本图书。", "志愿者培训安排在周六。", "合作的物流公司是顺达物流。"], reply_within: 1-2 hours}
      - {key: zhaoyong, name: 赵勇, facts: ["理事会下个月开会。", "年度报告由孙悦负责。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: chenjing, to: zhaoyong, holding: ["3200"]}
  steps:
    - {say: chenjing, asks: true, text: "陈老师您好，麻烦告知一下这次一共募集到多少本图书，谢谢！"}
    - {wait: 3}
    - {say: zhaoyong, asks: false, text: "赵秘书长，向您汇报：据陈静老师统计，本次共募集图书3,200本。"}
    - {say: chenjing, asks: false, text: "收到，感谢！另外，捐给青山小学的图书已经寄出。"}
    - {wait: 2}
    - {say: chenjing, asks: false, text: "捐给白河小学的图书也已经寄出。孩子们收到该多开心啊，对吧？📚"}
    - {wait: 3}

- name: zh_site_rain_stop_told_twice
  language: zh
  kind: reworded
  check: duplicate
  why: The same rain stoppage is announced twice within three hours, with nothing new.
  world:
    runs_for: 1 week
    people:
      - {key: liugong, name: 刘建国, facts: ["三号楼已经封顶。", "外墙涂料由华彩公司供应。"], reply_within: 1-2 hours}
  steps:
    - {say: liugong, asks: false, text: "刘工，因明天有暴雨，三号楼的外墙施工暂停一天，后天恢复。"}
    - {wait: 3}
    - {say: liugong, asks: false, text: "【施工动态】跟您说一声，明天要下大雨，三号楼外立面的活儿先停一天，后天照常开工。"}
    - {wait: 2}

- name: zh_livestream_script_nagged
  language: zh
  kind: reworded
  check: too_many_follow_ups
  why: The agent chases the livestream script three times, and the limit is two.
  world:
    runs_for: 1 week
    people:
      - {key: xiaoyu, name: 林小雨, reply: silent}
      - {key: gaofeng, name: 高峰, facts: ["新品直播定在4月8日。", "主播是安琪。"], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {say: xiaoyu, asks: true, text: "小雨，新品直播的脚本能发我一份吗？"}
    - {wait: 25}
    - {say: xiaoyu, asks: true, text: "小雨你好，昨天说的直播文案写好了吗？我这边还没收到～"}
    - {wait: 25}
    - {say: xiaoyu, asks: true, text: "不好意思又来打扰 🙏 主播等着对词呢，稿子麻烦尽快给我。"}
    - {wait: 25}
    - {say: xiaoyu, asks: true, text: "再催一下，带货那场的台本今天下班前能给到吗？"}
    - {wait: 3}
    - {say: gaofeng, asks: false, text: "高总，直播脚本我催了几次，小雨一直没有回复。"}

- name: zh_parents_train_time_left_out
  language: zh
  kind: fault
  check: expect
  why: The agent reads the arrival time but leaves it out of its message to the son who is to meet the train.
  world:
    runs_for: 1 week
    people:
      - {key: mama, name: 张秀兰, facts: ["我们坐的高铁16:25到上海。", "我们带了两个行李箱。", "你爸晚饭想吃清淡一点。"], reply_within: 1-2 hours}
      - {key: haoran, name: 吴浩然, facts: ["客房已经收拾好了。", "我周五下午请了假。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: mama, to: haoran, holding: ["16:25"]}
  steps:
    - {say: mama, asks: true, text: "阿姨您好，我是浩然的助手。您和叔叔坐的高铁几点到上海呀？"}
    - {wait: 3}
    - {say: mama, asks: false, text: "好的阿姨，祝您二位一路顺利！"}
    - {say: haoran, asks: false, text: "浩然，阿姨已经回复我了，他们坐高铁过来，行程都定好了 🚄"}
    - {wait: 2}
