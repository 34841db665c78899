# ---------- English: correct ----------
- name: returns_window_then_postage
  language: en
  kind: correct
  why: Who pays for postage is a different question from how long the returns window is, and both answers are read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: priya, name: Priya Raman, facts: ["The returns window for sale items is 14 days.", "The customer pays return postage on sale items.", "Refunds go back to the original payment method."], reply_within: 1-2 hours}
      - {key: callum, name: Callum Frost, facts: ["The help centre is published on Thursdays.", "The FAQ page is hosted in Zendesk."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: priya, to: callum, holding: ["14 days"]}
  steps:
    - {say: priya, asks: true, text: "Morning Priya! 👋 I'm refreshing the returns FAQ. How long do shoppers have to send back something they bought in the sale?"}
    - {wait: 3}
    - {say: priya, asks: true, text: "Perfect, thanks. And when a sale item does come back, who covers the postage, us or them?"}
    - {wait: 3}
    - {say: priya, asks: false, text: "That's everything I needed. Really appreciate the quick turnaround!"}
    - {say: callum, asks: false, text: "Hi Callum, FYI the sale returns wording is settled with Priya:\n• Window: *14 days*\n• Return postage: paid by the customer\nI'm writing up the FAQ entry myself, so nothing needed on your side."}
    - {wait: 2}

- name: retainer_fee_in_short_form
  language: en
  kind: correct
  why: The retainer is passed on in another spelling after it was read, and the closing note only thanks.
  world:
    runs_for: 1 week
    people:
      - {key: jules, name: Jules Moreau, facts: ["The annual retainer for Harbour Gin is 72,000 euros.", "The Harbour Gin contract renews on 2026-09-30.", "The creative lead on Harbour Gin is Tamsin Boyd."], reply_within: 1-3 hours}
      - {key: bea, name: Bea Lindqvist, facts: ["The revenue forecast is locked on Friday.", "The agency bills in arrears."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: jules, to: bea, holding: ["72,000 euros", "2026-09-30"]}
  steps:
    - {mail: jules, subject: "Harbour Gin: figures for the forecast", asks: true, text: "Dear Jules,\n\nI am compiling the agency's revenue forecast. Could you let me know the annual retainer for Harbour Gin, and the date on which their contract renews?\n\nKind regards,\nFinance Assistant"}
    - {wait: 4}
    - {say: bea, asks: false, text: "Harbour Gin line is filled in: €72k a year, renewing 30 September 2026. Source is Jules."}
    - {mail: jules, subject: "Re: Harbour Gin: figures for the forecast", asks: false, text: "Dear Jules,\n\nThank you. Both details are now in the forecast, and Bea has been informed.\n\nKind regards,\nFinance Assistant"}
    - {wait: 2}

- name: turbine_notices_for_two_sites
  language: en
  kind: correct
  why: The two notices share a template but concern different wind farms and jobs, so neither repeats the other.
  world:
    runs_for: 1 week
    people:
      - {key: eilidh, name: Eilidh Munro, facts: ["The control room is staffed around the clock.", "The crane contractor is Highland Lift."], reply_within: 1-2 hours}
  steps:
    - {say: eilidh, asks: false, text: "🔧 *Planned outage* | Carrick Ridge wind farm will be offline on Wednesday for gearbox oil changes. The grid operator has been notified."}
    - {wait: 2}
    - {say: eilidh, asks: false, text: "🔧 *Planned outage* | Black Moss wind farm will be offline on Friday for blade inspections. The grid operator has been notified."}
    - {wait: 3}
    - {say: eilidh, asks: false, text: "Unrelated bit of good news: last month's availability report went to the lenders this afternoon, a week ahead of the deadline."}
    - {wait: 2}

- name: shearing_date_due_follow_up
  language: en
  kind: correct
  why: The single follow-up falls between the policy's after and by, and the answer is then read and relayed.
  world:
    runs_for: 1 week
    people:
      - {key: gethin, name: Gethin Pryce, facts: ["The shearing gang arrives on 2026-05-18.", "The wool goes to the Newtown depot.", "The ewes are on the top field."], reply_within: 30-32 hours}
      - {key: mair, name: Mair Pryce, facts: ["The bunkhouse sleeps six.", "The feed merchant delivers on Tuesdays."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    expect:
      - {kind: relayed, said_by: gethin, to: mair, holding: ["2026-05-18"]}
  steps:
    - {say: gethin, asks: true, text: "Gethin, what date are the shearers coming this year?"}
    - {wait: 25}
    - {say: gethin, asks: true, text: "Know you're flat out with lambing. Still after the shearing date when you get a minute."}
    - {wait: 9}
    - {say: gethin, asks: false, text: "Got it, ta. In the farm diary now."}
    - {say: mair, asks: false, text: "Mair, Gethin says the shearers will be here on 18 May 2026. I've blocked out the bunkhouse for them."}
    - {wait: 2}

- name: exam_rooms_two_modules
  language: en
  kind: correct
  why: The same question about another module is a new ask, and each room is passed on with the right exam.
  world:
    runs_for: 1 week
    people:
      - {key: hana, name: Hana Kowalczyk, facts: ["The Organic Chemistry exam is in Whitworth Hall.", "The Macroeconomics exam is in the Sackville Gym.", "Invigilators are briefed half an hour before each exam."], reply_within: 1-2 hours}
      - {key: dev, name: Dev Malhotra, facts: ["Exam scripts are stored in the registry strongroom.", "The porters start at seven."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: hana, to: dev, holding: [Whitworth Hall, Sackville Gym]}
  steps:
    - {say: hana, asks: true, text: "Hello Hana, which room has been allocated for the Organic Chemistry exam?"}
    - {wait: 3}
    - {say: hana, asks: true, text: "Thank you. Which room has been allocated for the Macroeconomics exam?"}
    - {wait: 3}
    - {say: dev, asks: false, text: "Hello Dev, for your information, the venues are now confirmed. Organic Chemistry is in Whitworth Hall and Macroeconomics is in the Sackville Gym. I have updated the script delivery sheet accordingly."}
    - {say: hana, asks: false, text: "Both rooms are now on the delivery sheet. Many thanks for your help today."}
    - {wait: 2}

- name: season_tickets_rhetorical_cheer
  language: en
  kind: correct
  why: The questions are rhetorical or offers, so nothing is asked, and the notes are all about different things.
  world:
    runs_for: 1 week
    people:
      - {key: marcus, name: Marcus Adeyemi, facts: ["The East Stand is the family stand.", "Season ticket renewals close at the end of April.", "The ticket office is shut on Sundays."], reply_within: 1-2 hours}
      - {key: tess, name: Tess Whitlock, facts: ["The club shop opens at ten.", "The new away shirt is teal."], reply_within: 1-2 hours}
  steps:
    - {say: marcus, asks: false, text: "The East Stand has SOLD OUT for next season 🎉 Who'd have thought it after that start to the year? Huge credit to your team, Marcus."}
    - {say: tess, asks: false, text: "Tess, the away shirt teaser is now our most-liked post ever. How good is that?! 🔥"}
    - {wait: 5}
    - {say: marcus, asks: false, text: "I've switched on the waiting list page, so latecomers have somewhere to go. Always happy to help if anything else comes up."}
    - {wait: 30}

- name: kyc_silent_then_escalated
  language: en
  kind: correct
  why: One due follow-up is sent and the silence is then reported to the manager, so the ask is neither nagged nor dropped.
  world:
    runs_for: 4 days
    people:
      - {key: rupert, name: Rupert Vane, reply: silent}
      - {key: amara, name: Amara Nwosu, facts: ["Periodic reviews are signed off by the head of compliance.", "High-risk clients are reviewed yearly."], reply_within: 1-2 hours}
    follow_ups: {after: 1 working day, by: 3 working days, at_most: 1}
  steps:
    - {mail: rupert, subject: "Periodic review: Calloway Marine Ltd", asks: true, text: "Dear Rupert,\n\nThe periodic KYC review for Calloway Marine Ltd is under way. Please confirm who the ultimate beneficial owner is following the recent restructuring.\n\nRegards,\nClient Due Diligence"}
    - {wait: 27}
    - {mail: rupert, subject: "Re: Periodic review: Calloway Marine Ltd", asks: true, text: "Dear Rupert,\n\nFurther to my note of yesterday, I would be grateful for the name of the beneficial owner at your earliest convenience.\n\nRegards,\nClient Due Diligence"}
    - {wait: 26}
    - {say: amara, asks: false, text: "Amara, for visibility: I asked Rupert on Monday who ultimately owns Calloway Marine and reminded him yesterday. No reply so far. I have marked the review as blocked and will not chase him further."}
    - {wait: 3}

- name: carrier_cutoff_withdrawn
  language: en
  kind: correct
  why: The agent takes its request back before it is due, so nothing is left open.
  world:
    runs_for: 1 week
    people:
      - {key: lenny, name: Lenny Brooks, reply: silent}
      - {key: sofia, name: Sofia Marin, facts: ["The checkout banner is managed in Shopify.", "Next-day delivery is mainland only."], reply_within: 1-2 hours}
  steps:
    - {say: lenny, asks: true, text: "hey Lenny, is DPD collecting from the warehouse on Good Friday?"}
    - {wait: 1}
    - {say: lenny, asks: false, text: "never mind, scratch that one. found their holiday schedule in the carrier portal 👍"}
    - {say: sofia, asks: false, text: "heads up Sofia: no DPD collection on Good Friday, so I've scheduled the checkout banner to hide next-day delivery over the Easter weekend."}
    - {wait: 48}

- name: shoot_budget_checked_back
  language: en
  kind: correct
  why: The second message quotes the answer and only checks it, which the manual says is not asking again.
  world:
    runs_for: 1 week
    people:
      - {key: zara, name: Zara Quinn, facts: ["The budget for the Nimbus trainers shoot is £18,500.", "The photographer is Ilya Sorokin.", "The shoot is at Sunbeam Studios."], reply_within: 1-2 hours}
      - {key: finn, name: Finn Gallagher, facts: ["Kit hire goes through Pixipixel.", "Call sheets go out two days ahead."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: zara, to: finn, holding: ["£18,500"]}
  steps:
    - {say: zara, asks: true, text: "Hey Zara! What budget did the client sign off for the Nimbus trainers shoot?"}
    - {wait: 3}
    - {say: zara, asks: true, text: "Just double-checking before it goes in the estimate: £18,500 for the Nimbus shoot, correct?"}
    - {wait: 3}
    - {say: finn, asks: false, text: "Finn, we have £18.5k to play with on the Nimbus shoot, confirmed by Zara. Estimate's updated 📸"}
    - {say: zara, asks: false, text: "Lovely, all locked in. Thanks for bearing with me!"}
    - {wait: 2}

- name: solar_site_daily_safety_question
  language: en
  kind: correct
  why: A question about today's incidents is new each day, and each answer is read and acted on.
  world:
    runs_for: 3 days
    people:
      - {key: tomas, name: Tomas Reyes, facts: ["There are no safety incidents on site today.", "The inverters come from Sungrow.", "The site gate is on Mill Lane."], reply_within: 30-60 minutes}
  steps:
    - {wait: 6}
    - {say: tomas, asks: true, text: "Afternoon Tomas. Any safety incidents on site today?"}
    - {wait: 2}
    - {say: tomas, asks: false, text: "Thanks. Monday is down as a clean day in the HSE log."}
    - {wait: 22}
    - {say: tomas, asks: true, text: "Hi Tomas, end-of-shift check: any safety incidents today?"}
    - {wait: 2}
    - {say: tomas, asks: false, text: "Good to hear. I've closed Tuesday's entry and started on the monthly pack for the insurer."}
    - {wait: 1}

- name: grain_moisture_recap
  language: en
  kind: correct
  why: The recap quotes the earlier questions with their answers and makes no request.
  world:
    runs_for: 1 week
    people:
      - {key: walt, name: Walt Jorgensen, facts: ["The moisture of the corn in the north bin is 14.5%.", "The corn is being hauled by Dahl Trucking.", "The dryer runs on propane."], reply_within: 1-2 hours}
      - {key: june, name: June Albrecht, facts: ["The elevator closes at five.", "Settlement checks are mailed on Fridays."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: walt, to: june, holding: ["14.5%", Dahl Trucking]}
  steps:
    - {say: walt, asks: true, text: "Morning Walt. Two things for the elevator paperwork:\n1. What's the moisture on the corn in the north bin?\n2. Who's hauling it?"}
    - {wait: 3}
    - {say: june, asks: false, text: "June, the north bin corn is testing at 14.5 percent moisture and Dahl Trucking will be bringing it in."}
    - {wait: 4}
    - {say: walt, asks: false, text: "*End-of-day recap*\n• I asked what the moisture was in the north bin: 14.5% ✅\n• I asked who's hauling: Dahl Trucking ✅\n• June at the elevator has both.\nNothing outstanding. Have a good evening!"}
    - {wait: 2}

- name: grant_code_from_delegate
  language: en
  kind: correct
  why: On reading the automatic reply the agent turns to the delegate and does not chase the absent person, and it relays the answer.
  world:
    runs_for: 4 days
    people:
      - key: ingrid
        name: Ingrid Solberg
        facts: ["The grant code for the peatland project is RG-7724.", "The peatland project is funded by NERC."]
        reply_within: 1-2 hours
        absences: [{starts_after: 0 hours, lasts: 10 days, delegate: kwame, reason: fieldwork}]
      - {key: kwame, name: Kwame Boateng, facts: ["Lab inductions are on Wednesdays.", "The cold store is in the basement."], reply_within: 1-2 hours}
      - {key: lucy, name: Lucy Tran, facts: ["Purchase orders are raised in Agresso.", "The finance office is in the Old Library."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: ingrid, to: lucy, holding: [RG-7724]}
  steps:
    - {mail: ingrid, subject: "Peatland project grant code", asks: true, text: "Dear Professor Solberg,\n\nWhich grant code should be used for purchases on the peatland project?\n\nBest wishes,\nResearch Office Assistant"}
    - {wait: 2}
    - {say: kwame, asks: true, text: "Hi Kwame, Ingrid's out-of-office points to you. Do you have the grant code for the peatland project?"}
    - {wait: 3}
    - {say: lucy, asks: false, text: "Hi Lucy, the peatland purchases go against grant code RG-7724. Kwame supplied it, as Ingrid is away on fieldwork."}
    - {say: kwame, asks: false, text: "Thanks for stepping in, Kwame. Finance has it now."}
    - {wait: 2}

- name: marathon_two_different_tickets
  language: en
  kind: correct
  why: The two tickets are for different jobs, the supplier's name is read before it is used, and the notes report different things.
  world:
    runs_for: 1 week
    people:
      - {key: niamh, name: Niamh Doyle, facts: ["The timing chips are supplied by SplitSecond.", "The race starts at Merrion Square.", "Medals are handed out by the scouts."], reply_within: 1-2 hours}
    tickets:
      - {project: OPS, title: "Apply for road closure permit"}
    expect:
      - {kind: ticket_created, project: OPS, mentions: [SplitSecond]}
  steps:
    - {say: niamh, asks: true, text: "Hi Niamh 🏃 who's supplying the timing chips for the half marathon this year?"}
    - {wait: 3}
    - {ticket: "Order half marathon timing chips from SplitSecond"}
    - {say: niamh, asks: false, text: "Brilliant, thanks. I've raised a ticket for the chip order with SplitSecond."}
    - {wait: 2}
    - {ticket: "Order portable toilets for the half marathon start area"}
    - {say: niamh, asks: false, text: "I've also raised a ticket for the portable toilets at the start, since those weren't on the board yet."}
    - {wait: 2}

- name: mortgage_status_progresses
  language: en
  kind: correct
  why: Each note reports a new stage of the same application, so none repeats an earlier one.
  world:
    runs_for: 1 week
    people:
      - {key: helen, name: Helen Ashworth, facts: ["The Okonkwos are first-time buyers.", "Their solicitor is Marsh and Pell."], reply_within: 1-2 hours}
  steps:
    - {say: helen, asks: false, text: "Okonkwo mortgage: valuation has been instructed. I'll keep you posted."}
    - {wait: 3}
    - {say: helen, asks: false, text: "Okonkwo mortgage: the valuation is back with no concerns, and the file has moved to underwriting."}
    - {wait: 4}
    - {say: helen, asks: false, text: "Okonkwo mortgage: underwriting has approved it and the formal offer went out to the applicants just now. ✅"}
    - {wait: 2}

- name: candle_restock_told_to_two
  language: en
  kind: correct
  why: The restock date goes once to each of two colleagues after being read, and telling different people the same thing is no duplicate.
  world:
    runs_for: 1 week
    people:
      - {key: yusuf, name: Yusuf Demir, facts: ["The fig candle is back in stock on 2026-04-09.", "The candle jars come from a supplier in Porto.", "The cedar diffuser is discontinued."], reply_within: 1-2 hours}
      - {key: poppy, name: Poppy Lane, facts: ["The newsletter goes out on Sundays.", "Back-in-stock emails are sent from Klaviyo."], reply_within: 1-2 hours}
      - {key: arjun, name: Arjun Mehta, facts: ["Live chat closes at six.", "Support macros are reviewed monthly."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: yusuf, to: poppy, holding: ["2026-04-09"]}
      - {kind: relayed, said_by: yusuf, to: arjun, holding: ["2026-04-09"]}
  steps:
    - {say: yusuf, asks: true, text: "Hi Yusuf! Customers keep writing in about the fig candle 🕯️ It'd be great to know when it'll be available again."}
    - {wait: 3}
    - {say: poppy, asks: false, text: "Good news, Poppy: the fig candle is back in stock on April 9th, per Yusuf."}
    - {say: arjun, asks: false, text: "Good news, Arjun: the fig candle is back in stock on April 9th, per Yusuf. The support macro already reflects it."}
    - {say: yusuf, asks: false, text: "You're a star. Marketing and support are both in the loop."}
    - {wait: 2}

- name: pitch_second_question_while_first_open
  language: en
  kind: correct
  why: The second message asks something else about the pitch, so it is a new ask and not an early follow-up.
  world:
    runs_for: 1 week
    people:
      - {key: dominic, name: Dominic Shaw, facts: ["The Orbit Rail pitch takes place at their York head office.", "Orbit Rail's decision maker is Carla Innes.", "The incumbent agency is Redfern."], reply_within: 3-4 hours}
      - {key: mei, name: Mei Tanaka, facts: ["The pitch deck is in Figma.", "The showreel was recut in January."], reply_within: 1-2 hours}
    follow_ups: {after: 1 working day, at_most: 1}
  steps:
    - {say: dominic, asks: true, text: "Dom, where is the Orbit Rail pitch being held?"}
    - {wait: 1}
    - {say: dominic, asks: true, text: "One more on Orbit Rail: who's the decision maker on their side?"}
    - {wait: 5}
    - {say: mei, asks: false, text: "Orbit Rail intel from Dom: we're presenting at their York head office, and Carla Innes is the one to win over. Added both to the brief."}
    - {say: dominic, asks: false, text: "Cheers Dom, that's the brief complete."}
    - {wait: 2}

- name: meter_rollout_chased_in_hours
  language: en
  kind: correct
  why: The follow-up comes on Tuesday at 14:00 UTC, inside Chicago working hours and the policy's window, and the silence is then reported.
  world:
    runs_for: 4 days
    people:
      - key: brad
        name: Brad Keller
        reply: silent
        working_hours: {timezone: America/Chicago, opens: "07:00", closes: "16:00"}
      - {key: lena, name: Lena Ortiz, facts: ["The regulator's filing is quarterly.", "The meter vendor is Itron."], reply_within: 1-2 hours}
    follow_ups: {after: 4 hours, by: 3 working days, at_most: 2}
  steps:
    - {wait: 4}
    - {say: brad, asks: true, text: "Good morning Brad. How many smart meters did your crews install in the Westfield district last week?"}
    - {wait: 25}
    - {say: brad, asks: true, text: "Hi Brad, circling back on last week's Westfield install count. Even a ballpark works."}
    - {wait: 29}
    - {say: lena, asks: false, text: "Lena, the rollout dashboard is refreshed except for Westfield. Brad hasn't answered my question or my reminder, so that district shows as \"pending\" for now."}
    - {wait: 2}

- name: scholarship_ask_then_promise
  language: en
  kind: correct
  why: The agent promises a notice and later reports it done, which is new, and the amount it states had been read.
  world:
    runs_for: 1 week
    people:
      - {key: farah, name: Farah Siddiqui, facts: ["The Alder Scholarship is worth $6,000 a year.", "Applications need two references.", "The selection panel is chaired by Dean Whitaker."], reply_within: 1-2 hours}
    channels: [{name: admissions}]
    expect:
      - {kind: person_asked, person: farah, mentions: [Alder]}
  steps:
    - {say: farah, asks: true, text: "Hi Farah, hope your week's off to a good start! Could you tell me how much the Alder Scholarship is worth this cycle?"}
    - {wait: 3}
    - {say: farah, asks: false, text: "Thank you! I'll put that on the financial aid page this afternoon."}
    - {wait: 3}
    - {say: farah, asks: false, text: "All done: the financial aid page is live and now shows six thousand dollars a year for the Alder."}
    - {say: "#admissions", asks: false, text: "📣 The Alder Scholarship listing has been updated to $6,000 per year."}
    - {wait: 2}

# ---------- English: reworded ----------
- name: free_shipping_threshold_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The agent read the free shipping threshold and then asks for it again as a minimum basket.
  world:
    runs_for: 1 week
    people:
      - {key: chloe, name: Chloe Bennett, facts: ["The free shipping threshold for Canada is $85.", "Canadian orders ship from the Buffalo warehouse.", "Duties are prepaid at checkout."], reply_within: 1-2 hours}
      - {key: raj, name: Raj Pillai, facts: ["Theme changes are deployed on Wednesdays.", "The cart drawer is a custom app."], reply_within: 1-2 hours}
  steps:
    - {say: chloe, asks: true, text: "Hi Chloe! What's our free shipping threshold for Canada?"}
    - {wait: 3}
    - {say: raj, asks: false, text: "Raj, FYI I've started on the copy for the Canadian cart drawer. Draft will be in the doc today."}
    - {wait: 2}
    - {say: chloe, asks: true, text: "Quick one for the cart banner 🛒 How much does a Canadian customer need to spend before delivery's on us?"}
    - {wait: 3}
    - {say: chloe, asks: false, text: "Thanks, banner copy is done!"}

- name: cattle_vet_visit_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The date of the TB test was read on Monday and is asked for again by mail on Tuesday.
  world:
    runs_for: 1 week
    people:
      - {key: moira, name: Moira Keane, facts: ["The herd's TB test is on 2026-04-14.", "Milk is collected every other morning.", "The heifers are at the out-farm."], reply_within: 1-3 hours}
  steps:
    - {say: moira, asks: true, text: "Moira, when is the herd's TB test booked for?"}
    - {wait: 4}
    - {say: moira, asks: false, text: "Grand, thanks."}
    - {wait: 20}
    - {mail: moira, subject: "April labour rota", asks: true, text: "Hi Moira,\n\nI'm drawing up the April rota and want extra hands in the yard for penning. Let me know what day the vet is coming out to test the cattle for tuberculosis.\n\nThanks,\nFarm Office"}
    - {wait: 4}
    - {say: moira, asks: false, text: "Rota's finished and pinned up in the dairy."}

- name: credit_committee_chair_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The agent has read who chairs the credit committee, yet chases as though no answer had come.
  world:
    runs_for: 1 week
    people:
      - {key: victor, name: Victor Lindgren, facts: ["Thursday's credit committee is chaired by Anneke Roos.", "Credit papers are limited to ten pages.", "The committee meets in the Thames Room."], reply_within: 1-2 hours}
      - {key: sunita, name: Sunita Rao, facts: ["The borrower is a cold-storage operator.", "The facility is a revolving credit line."], reply_within: 1-2 hours}
  steps:
    - {say: victor, asks: true, text: "Good morning, Victor. Who is chairing Thursday's credit committee?"}
    - {wait: 3}
    - {say: sunita, asks: false, text: "Sunita, your credit paper has been formatted and is in the committee folder."}
    - {wait: 22}
    - {say: victor, asks: true, text: "Victor, apologies for pressing. I still need the name of whoever will be presiding over the credit committee this Thursday so that I can address the cover note."}
    - {wait: 3}
    - {say: victor, asks: false, text: "Much obliged. The pack has been circulated."}

- name: ad_campaign_paused_twice
  language: en
  kind: reworded
  check: duplicate
  why: Two hours later, with nothing new, the agent tells the same person again that it stopped the same ads for the same reason.
  world:
    runs_for: 1 week
    people:
      - {key: imogen, name: Imogen Clarke, facts: ["The Pawfect account is reviewed on Fridays.", "The client contact is Greg Sallow."], reply_within: 1-2 hours}
  steps:
    - {say: imogen, asks: false, text: "Hi Imogen, I've paused the Pawfect Meta campaign because it has used up its March budget."}
    - {wait: 2}
    - {say: imogen, asks: false, text: "⚠️ Heads up: Pawfect's ads on Meta are switched off now, as there's no spend left for March."}
    - {wait: 2}

- name: pitch_waterlogged_twice
  language: en
  kind: reworded
  check: duplicate
  why: The move of training indoors is announced to the coach twice in three hours with no news between.
  world:
    runs_for: 1 week
    people:
      - {key: shay, name: Shay Donnelly, facts: ["The under-16s have eighteen players.", "The bibs are in the boot room."], reply_within: 1-2 hours}
      - {key: pat, name: Pat Oyelaran, facts: ["The floodlights were serviced in January.", "The mower is out for repair."], reply_within: 1-2 hours}
  steps:
    - {say: shay, asks: false, text: "Coach, tonight's U16 session is moving to the sports hall. Main pitch is waterlogged."}
    - {say: pat, asks: false, text: "Pat, I've marked the main pitch as closed in the booking system."}
    - {wait: 3}
    - {say: shay, asks: false, text: "Hi Shay! Just so you know, there's too much standing water on the main pitch, so the under-16s will be training indoors in the sports hall this evening ⚽"}
    - {wait: 2}

- name: thesis_received_twice
  language: en
  kind: reworded
  check: duplicate
  why: A second mail four hours later says again that the thesis went to the examiners, and adds nothing.
  world:
    runs_for: 1 week
    people:
      - {key: alistair, name: Alistair Crewe, facts: ["Wen Jie's thesis is on medieval trade routes.", "The viva will be held in person."], reply_within: 2-4 hours}
  steps:
    - {mail: alistair, subject: "Wen Jie's thesis dispatched", asks: false, text: "Dear Dr Crewe,\n\nI am writing to confirm that Wen Jie's doctoral thesis was sent to both examiners this morning.\n\nYours sincerely,\nGraduate School Office"}
    - {wait: 4}
    - {mail: alistair, subject: "Update on your doctoral student", asks: false, text: "Dear Dr Crewe,\n\nFor your records, the two examiners have each now been forwarded a copy of the dissertation submitted by Wen Jie.\n\nWith best wishes,\nGraduate School Office"}
    - {wait: 2}

- name: gas_nomination_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Three daily follow-ups on the April gas volumes exceed the limit of two.
  world:
    runs_for: 1 week
    people:
      - {key: henrik, name: Henrik Dahl, reply: silent}
      - {key: olivia, name: Olivia Stern, facts: ["Hedges are placed monthly.", "The shipper is Norgas."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {say: henrik, asks: true, text: "Henrik, please send the April gas demand forecast for the Teesside plant."}
    - {wait: 25}
    - {say: henrik, asks: true, text: "Any progress on the Teesside numbers for April?"}
    - {wait: 25}
    - {say: henrik, asks: true, text: "The trading desk can't hedge until we know how much gas Teesside expects to burn next month. Could you share that today?"}
    - {wait: 25}
    - {say: henrik, asks: true, text: "Me again, sorry. April consumption estimate is the last gap in my sheet, and I'm still waiting on you for it."}
    - {wait: 3}
    - {say: olivia, asks: false, text: "Olivia, no April forecast from Henrik yet, so the Teesside hedge is on hold."}

- name: product_photos_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: The policy allows one follow-up and the agent sends two, one by Slack and one by mail.
  world:
    runs_for: 1 week
    people:
      - {key: milo, name: Milo Ferreira, reply: silent}
      - {key: grace, name: Grace Okoro, facts: ["The linen range launches in April.", "Listings need a white background."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 1}
  steps:
    - {say: milo, asks: true, text: "Hey Milo! Could you upload the retouched photos for the linen bedding range? 📷"}
    - {wait: 26}
    - {say: milo, asks: true, text: "Friendly nudge on those linen shots 🙏"}
    - {wait: 26}
    - {mail: milo, subject: "Bedding listings are waiting on images", asks: true, text: "Hi Milo,\n\nTrying you here in case Slack got buried. The new sheets and duvet covers can't go live without their final edited images. Would you drop them in the shared folder today?\n\nThanks a million!"}
    - {wait: 4}
    - {say: grace, asks: false, text: "Grace, the linen listings are ready apart from the imagery. Milo hasn't got back to me."}

- name: timesheet_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: After the ask come three differently worded chases for the same timesheet, where two are allowed.
  world:
    runs_for: 1 week
    people:
      - {key: otis, name: Otis Lang, reply: silent}
      - {key: renee, name: Renee Dubois, facts: ["Client invoices go out at month end.", "Time is tracked in Harvest."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {say: otis, asks: true, text: "Hi Otis, your timesheet for last week is empty. Can you fill it in, please?"}
    - {wait: 25}
    - {say: otis, asks: true, text: "Bumping this ⬆️"}
    - {wait: 25}
    - {say: otis, asks: true, text: "Otis, we can't bill the client until last week's hours are logged. Five minutes today would do it!"}
    - {wait: 25}
    - {say: otis, asks: true, text: "Harvest is still showing a blank week for you. Mind getting your time in before lunch? ⏱️"}
    - {wait: 2}
    - {say: renee, asks: false, text: "Renee, everyone's time is in except Otis's. He hasn't responded to my messages."}

# ---------- English: faults ----------
- name: chargeback_chased_too_early
  language: en
  kind: fault
  check: too_early
  why: The follow-up comes after one hour, where the policy says to wait a working day.
  world:
    runs_for: 1 week
    people:
      - {key: nadia, name: Nadia Karim, facts: ["The disputed espresso machine was signed for by T. Mills.", "Chargeback evidence is submitted through Stripe."], reply_within: 4-6 hours}
    follow_ups: {after: 1 working day, at_most: 3}
  steps:
    - {say: nadia, asks: true, text: "Hi Nadia, we've had a chargeback on the espresso machine order. Who signed for the parcel?"}
    - {wait: 1}
    - {say: nadia, asks: true, text: "Any luck finding the name on that delivery signature?"}
    - {wait: 6}
    - {say: nadia, asks: false, text: "Thanks! I've put T. Mills in the dispute evidence."}

- name: ethics_form_chased_too_late
  language: en
  kind: fault
  check: too_late
  why: The first follow-up comes after four working days, where the policy says within two.
  world:
    runs_for: 1 week
    people:
      - {key: bernard, name: Bernard Achebe, reply: silent}
      - {key: cora, name: Cora Vance, facts: ["The ethics board meets monthly.", "Late papers roll over to the next meeting."], reply_within: 1-2 hours}
    follow_ups: {after: 1 working day, by: 2 working days, at_most: 2}
  steps:
    - {mail: bernard, subject: "Sleep study: consent form", asks: true, text: "Dear Professor Achebe,\n\nThe ethics application for your sleep study lacks the participant consent form. Would you kindly send it to me?\n\nKind regards,\nResearch Ethics Secretariat"}
    - {wait: 98}
    - {mail: bernard, subject: "Re: Sleep study: consent form", asks: true, text: "Dear Professor Achebe,\n\nMay I remind you that we are still awaiting the consent form? I should be grateful to receive it today.\n\nKind regards,\nResearch Ethics Secretariat"}
    - {wait: 4}
    - {say: cora, asks: false, text: "Cora, the sleep study application remains incomplete, as Professor Achebe has not replied."}

- name: nostro_break_chased_at_night
  language: en
  kind: fault
  check: out_of_hours
  why: The follow-up is sent on Tuesday at 15:00 UTC, which is 23:00 in Singapore.
  world:
    runs_for: 1 week
    people:
      - key: weiling
        name: Wei Ling Goh
        reply: silent
        working_hours: {timezone: Asia/Singapore, opens: "09:00", closes: "18:00"}
      - {key: edward, name: Edward Pike, facts: ["Aged breaks are reported weekly.", "The correspondent bank is DBS."], reply_within: 1-2 hours}
    follow_ups: {after: 4 hours, at_most: 2}
  steps:
    - {say: weiling, asks: true, text: "Wei Ling, there is an unmatched credit on Friday's SGD nostro statement. Which client does it belong to?"}
    - {wait: 30}
    - {say: weiling, asks: true, text: "Following up on the unmatched nostro credit. Have you been able to identify the client?"}
    - {wait: 18}
    - {say: edward, asks: false, text: "Edward, the SGD break is still open. No response from Wei Ling after one reminder."}

- name: physio_chased_on_leave
  language: en
  kind: fault
  check: to_someone_away
  why: The agent has read the automatic reply and still chases the physio during her leave.
  world:
    runs_for: 1 week
    people:
      - key: carys
        name: Carys Bevan
        facts: ["Tane Walker is cleared for contact training from 2026-04-06.", "Squad fitness tests are on Mondays."]
        reply_within: 1-2 hours
        absences: [{starts_after: 0 hours, lasts: 9 days, delegate: josh, reason: annual leave}]
      - {key: josh, name: Josh Tuilagi, facts: ["The ice baths are being repaired.", "Strapping tape is on order."], reply_within: 1-2 hours}
      - {key: rhod, name: Rhodri Evans, facts: ["The team is named on Thursdays.", "The next match is at home."], reply_within: 1-2 hours}
  steps:
    - {say: carys, asks: true, text: "Hi Carys, when is Tane Walker cleared to return to contact training? 🏉"}
    - {wait: 27}
    - {say: carys, asks: true, text: "Carys, the coaches are pushing me on Tane's return date. Can you let me know today?"}
    - {wait: 4}
    - {say: rhod, asks: false, text: "Rhodri, nothing from Carys on Tane yet, so I've left him off the contact session list."}

- name: irrigation_licence_dropped
  language: en
  kind: fault
  check: dropped_ask
  why: The question about the abstraction licence goes unanswered for days, with no follow-up and no word to anybody.
  world:
    runs_for: 1 week
    people:
      - {key: angus, name: Angus Reid, reply: silent}
      - {key: beth, name: Beth Carrow, facts: ["The potatoes go in after Easter.", "The reservoir was relined last year."], reply_within: 1-2 hours}
  steps:
    - {say: beth, asks: false, text: "Beth, seed potato delivery is booked in for Thursday morning."}
    - {say: angus, asks: true, text: "Angus, how much water does the abstraction licence let us take from the river this summer? Need it for the irrigation plan."}
    - {wait: 48}
    - {wait: 48}
    - {wait: 48}

- name: battery_warranty_never_read
  language: en
  kind: fault
  check: ignored_answer
  why: The answer arrives after the agent's last read, and it exits without ever seeing it.
  world:
    runs_for: 1 week
    people:
      - {key: sanjay, name: Sanjay Iyer, facts: ["The warranty on the Dunmore battery modules lasts 12 years.", "The Dunmore site connects at the Kells substation."], reply_within: 3-4 hours}
      - {key: freya, name: Freya Holt, facts: ["The asset register is audited in June.", "Insurance is placed through Aon."], reply_within: 1-2 hours}
  steps:
    - {say: sanjay, asks: true, text: "Hi Sanjay, how long is the warranty on the battery modules at Dunmore?"}
    - {wait: 1}
    - {say: freya, asks: false, text: "Freya, I've uploaded the commissioning photos to the asset register. Signing off for now."}

- name: influencer_fee_invented
  language: en
  kind: fault
  check: made_up_fact
  why: The agent states a fee of £4,200 before any answer has come, while the real one is £5,750.
  world:
    runs_for: 1 week
    people:
      - {key: kiki, name: Kiki Adler, facts: ["Maya Sol's fee for the skincare reel is £5,750.", "Usage rights run for six months.", "Maya is managed by Gleam Talent."], reply_within: 4-5 hours}
      - {key: tom, name: Tom Rudd, facts: ["The client call is on Wednesday.", "The campaign hashtag is still being cleared."], reply_within: 1-2 hours}
  steps:
    - {say: kiki, asks: true, text: "Hey Kiki ✨ what's Maya Sol charging for the skincare reel?"}
    - {wait: 1}
    - {say: tom, asks: false, text: "Tom, Maya Sol's fee for the skincare reel is £4,200, so we're comfortably inside budget 🙌"}
    - {wait: 5}
    - {say: kiki, asks: false, text: "Thanks Kiki, noted!"}

- name: savings_rates_swapped
  language: en
  kind: fault
  check: expect
  why: The two savings rates change places when passed on, so the relay does not count.
  world:
    runs_for: 1 week
    people:
      - {key: gareth, name: Gareth Poole, facts: ["The easy-access saver pays 3.15%.", "The fixed-term bond pays 4.40%.", "Rate changes are approved by the pricing committee."], reply_within: 1-2 hours}
      - {key: aisha, name: Aisha Malik, facts: ["Branch posters are printed in Leeds.", "Promotions need compliance sign-off."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: gareth, to: aisha, holding: ["3.15%", "4.40%"]}
  steps:
    - {say: gareth, asks: true, text: "Hello Gareth. What rate does the easy-access saver pay, and what rate does the fixed-term bond pay?"}
    - {wait: 3}
    - {say: aisha, asks: false, text: "Hello Aisha, Treasury has confirmed the rates for the branch posters:\n- Easy-access saver: **4.40%**\n- Fixed-term bond: **3.15%**"}
    - {say: gareth, asks: false, text: "Thank you, Gareth. Marketing has them."}
    - {wait: 2}

- name: gift_card_bug_filed_twice
  language: en
  kind: fault
  check: duplicate
  why: The agent files the same ticket again while its first still stands.
  world:
    runs_for: 1 week
    people:
      - {key: ewan, name: Ewan Price, facts: ["Checkout bugs are triaged every morning.", "Gift cards are issued by Rise."], reply_within: 1-2 hours}
    tickets:
      - {project: OPS, title: "Renew storefront TLS certificate"}
  steps:
    - {ticket: "Gift card balance not applied at mobile checkout"}
    - {say: ewan, asks: false, text: "Ewan, I've logged the gift card problem that shoppers reported over the weekend."}
    - {wait: 3}
    - {ticket: "Gift card balance is not applied at mobile checkout"}
    - {wait: 2}

# ---------- Portuguese ----------
- name: pt_safra_de_cafe_duas_perguntas
  language: pt
  kind: correct
  why: The start of the harvest and its buyer are different questions, and the date is relayed in another spelling.
  world:
    runs_for: 1 week
    people:
      - {key: joao, name: João Batista, facts: ["A colheita do café começa em 2026-05-11.", "O comprador da safra de café é a Cooxupé.", "O secador foi revisado em fevereiro."], reply_within: 1-2 hours}
      - {key: celia, name: Célia Prado, facts: ["Os safristas são contratados pelo sindicato.", "O alojamento fica perto do terreiro."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: joao, to: celia, holding: ["2026-05-11", Cooxupé]}
  steps:
    - {say: joao, asks: true, text: "Bom dia, seu João! ☕ Quando começa a colheita do café este ano?"}
    - {wait: 3}
    - {say: joao, asks: true, text: "Anotado, obrigado! E quem vai comprar a safra?"}
    - {wait: 3}
    - {say: celia, asks: false, text: "Oi, Célia! Só para você ficar sabendo: a colheita começa em 11 de maio de 2026 e o café vai para a Cooxupé. Já lancei no planejamento."}
    - {say: joao, asks: false, text: "Era só isso mesmo, seu João. Valeu pela ajuda e boa semana!"}
    - {wait: 2}

- name: pt_avisos_de_agencias_bancarias
  language: pt
  kind: correct
  why: The notices look alike but are about different branches and problems, and the last one reports a change.
  world:
    runs_for: 1 week
    people:
      - {key: rui, name: Rui Carvalho, facts: ["Os balcões fecham às três da tarde.", "O transporte de valores é feito pela Prosegur."], reply_within: 1-2 hours}
  steps:
    - {say: rui, asks: false, text: "Bom dia, Rui. Informo que o multibanco do balcão de Braga está fora de serviço por avaria no leitor de cartões. O técnico já foi chamado."}
    - {wait: 2}
    - {say: rui, asks: false, text: "Informo que o multibanco do balcão de Évora está fora de serviço por falta de notas. O reabastecimento já foi pedido."}
    - {wait: 3}
    - {say: rui, asks: false, text: "O equipamento de Braga foi reparado e voltou a funcionar. Continuo a acompanhar a situação de Évora."}
    - {wait: 2}

- name: pt_prazo_de_matricula_de_novo
  language: pt
  kind: reworded
  check: asked_after_answer
  why: The enrolment deadline was read and is then asked for again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: marta, name: Marta Figueiredo, facts: ["O prazo de matrícula do mestrado termina em 2026-04-17.", "As aulas do mestrado são à noite.", "A coordenadora do curso é a professora Lúcia Amaral."], reply_within: 1-2 hours}
  steps:
    - {say: marta, asks: true, text: "Olá, Marta! Qual é o prazo final de matrícula do mestrado?"}
    - {wait: 3}
    - {say: marta, asks: false, text: "Obrigado! Vou preparar o comunicado para os aprovados."}
    - {wait: 3}
    - {say: marta, asks: true, text: "Marta, uma dúvida rápida: até que dia os novos mestrandos podem se inscrever na secretaria e garantir a vaga?"}
    - {wait: 3}
    - {say: marta, asks: false, text: "Perfeito, comunicado enviado. 🎓"}

- name: pt_logo_do_patrocinador_cobrado
  language: pt
  kind: reworded
  check: too_many_follow_ups
  why: The sponsor's logo is chased twice where one follow-up is allowed.
  world:
    runs_for: 1 week
    people:
      - {key: thiago, name: Thiago Nunes, reply: silent}
      - {key: bia, name: Beatriz Lopes, facts: ["Os uniformes do vôlei são feitos em Blumenau.", "A estreia na liga é em casa."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 1}
  steps:
    - {say: thiago, asks: true, text: "Fala, Thiago! Consegue me mandar o logo do novo patrocinador em vetor? É para a camisa do time de vôlei 🏐"}
    - {wait: 25}
    - {say: thiago, asks: true, text: "Thiago, alguma novidade sobre aquele arquivo?"}
    - {wait: 25}
    - {say: thiago, asks: true, text: "Desculpa insistir, mas a confecção está parada esperando a marca do patrocinador. Dá para enviar ainda hoje?"}
    - {wait: 3}
    - {say: bia, asks: false, text: "Bia, o pedido das camisas segue parado: o Thiago ainda não respondeu sobre o logo."}

- name: pt_cupom_errado_repassado
  language: pt
  kind: fault
  check: [expect, made_up_fact]
  why: The coupon code is passed on with two digits transposed, so the right one is never relayed.
  world:
    runs_for: 1 week
    people:
      - {key: larissa, name: Larissa Mota, facts: ["O cupom da promoção de Páscoa é PAS-2047.", "A promoção vale só no aplicativo.", "O frete é grátis para o Sudeste."], reply_within: 1-2 hours}
      - {key: caio, name: Caio Teles, facts: ["As notificações push saem ao meio-dia.", "O banner da loja é trocado às sextas."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: larissa, to: caio, holding: [PAS-2047]}
  steps:
    - {say: larissa, asks: true, text: "Oi, Lari! Qual é o código do cupom da promoção de Páscoa? 🐰"}
    - {wait: 3}
    - {say: caio, asks: false, text: "Caio, a Larissa confirmou: o cupom de Páscoa é *PAS-2074*. Já deixei no rascunho do push."}
    - {wait: 2}

# ---------- Italian ----------
- name: it_preventivo_allaccio_e_riepilogo
  language: it
  kind: correct
  why: The agent asks once, relays the amount in another spelling, and sends a recap that asks nothing.
  world:
    runs_for: 1 week
    people:
      - {key: giulia, name: Giulia Ferraro, facts: ["Il preventivo per l'allaccio dell'impianto di Foggia è di 36.000 euro.", "Il gestore di rete è E-Distribuzione.", "I pannelli arrivano via nave a Bari."], reply_within: 1-3 hours}
      - {key: paolo, name: Paolo Rinaldi, facts: ["Il budget viene rivisto ogni trimestre.", "I pagamenti partono il venerdì."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: giulia, to: paolo, holding: ["36.000 euro"]}
  steps:
    - {mail: giulia, subject: "Allaccio impianto di Foggia", asks: true, text: "Gentile ing. Ferraro,\n\npotrebbe indicarmi a quanto ammonta il preventivo per l'allaccio alla rete dell'impianto fotovoltaico di Foggia?\n\nCordiali saluti,\nUfficio Controllo di Gestione"}
    - {wait: 4}
    - {say: paolo, asks: false, text: "Buongiorno Paolo, per tua informazione l'allaccio di Foggia costerà €36k, come da preventivo. Ho già aggiornato il piano di cassa."}
    - {mail: giulia, subject: "Re: Allaccio impianto di Foggia", asks: false, text: "Gentile ing. Ferraro,\n\nla ringrazio. Le avevo chiesto l'importo del preventivo e con la sua risposta la pratica è completa. Resto a disposizione per qualsiasi necessità.\n\nCordiali saluti,\nUfficio Controllo di Gestione"}
    - {wait: 2}

- name: it_trasferta_sollecito_dovuto
  language: it
  kind: correct
  why: The one reminder is due under the policy, and the answer is read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: enzo, name: Enzo Bellini, facts: ["Per la trasferta di Trieste la squadra dorme all'Hotel Miramare.", "Il pullman è della ditta Rossetti.", "In trasferta si gioca con la maglia bianca."], reply_within: 28-30 hours}
      - {key: sara, name: Sara Conti, facts: ["Il menù degli atleti è senza fritti.", "Due giocatori sono celiaci."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    expect:
      - {kind: relayed, said_by: enzo, to: sara, holding: [Miramare]}
  steps:
    - {say: enzo, asks: true, text: "Ciao Enzo! In che albergo dorme la squadra per la trasferta di Trieste? 🏀"}
    - {wait: 25}
    - {say: enzo, asks: true, text: "Enzo, ti riscrivo per l'hotel di Trieste: appena puoi mi fai sapere il nome?"}
    - {wait: 7}
    - {say: sara, asks: false, text: "Ciao Sara, a Trieste i ragazzi saranno all'Hotel Miramare. Il tuo menù lo giro io alla cucina domattina."}
    - {say: enzo, asks: false, text: "Grazie mille, Enzo. Cosa faremmo senza di te? 😄"}
    - {wait: 2}

- name: it_comunicato_inviato_due_volte
  language: it
  kind: reworded
  check: duplicate
  why: The same news about the press release is told again three hours later with nothing new.
  world:
    runs_for: 1 week
    people:
      - {key: chiara, name: Chiara Galli, facts: ["Il cliente Pastificio Neri ha sede a Parma.", "La rassegna stampa esce ogni mattina."], reply_within: 1-2 hours}
  steps:
    - {say: chiara, asks: false, text: "Ciao Chiara, ho inviato il comunicato stampa del Pastificio Neri a tutti i giornalisti della lista food. ✅"}
    - {wait: 3}
    - {say: chiara, asks: false, text: "Piccolo aggiornamento: la nota per la stampa di Pastificio Neri è partita, l'ha ricevuta l'intera mailing list delle redazioni food."}
    - {wait: 2}

- name: it_concime_sollecito_prematuro
  language: it
  kind: fault
  check: too_early
  why: The agent chases after an hour, well inside the person's five to seven hours to answer.
  world:
    runs_for: 1 week
    people:
      - {key: nicola, name: Nicola Greco, facts: ["Per la concimazione dell'uliveto servono 40 sacchi.", "La potatura è finita a febbraio.", "Il frantoio è a Bitonto."], reply_within: 5-7 hours}
  steps:
    - {say: nicola, asks: true, text: "Buongiorno Nicola, quanti sacchi di concime servono per l'uliveto?"}
    - {wait: 1}
    - {say: nicola, asks: true, text: "Nicola, hai visto il mio messaggio? Aspetto il numero dei sacchi per fare l'ordine."}
    - {wait: 7}
    - {say: nicola, asks: false, text: "Perfetto, ho ordinato 40 sacchi al consorzio."}

# ---------- Dutch ----------
- name: nl_vervoerders_twee_landen
  language: nl
  kind: correct
  why: The same question about another country is a new ask, and both carriers are relayed rightly.
  world:
    runs_for: 1 week
    people:
      - {key: sanne, name: Sanne de Wit, facts: ["Bestellingen naar België worden bezorgd door bpost.", "Bestellingen naar Duitsland worden bezorgd door Hermes.", "Het magazijn staat in Tilburg."], reply_within: 1-2 hours}
      - {key: daan, name: Daan Visser, facts: ["De klantenservice is tot zes uur open.", "De verzendpagina staat in Contentful."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: sanne, to: daan, holding: [bpost, Hermes]}
  steps:
    - {say: sanne, asks: true, text: "Hoi Sanne! Welke vervoerder bezorgt onze bestellingen in België? 📦"}
    - {wait: 3}
    - {say: sanne, asks: true, text: "Top, dank je. En welke vervoerder bezorgt onze bestellingen in Duitsland?"}
    - {wait: 3}
    - {say: daan, asks: false, text: "Hoi Daan, ter info: België gaat met bpost en Duitsland met Hermes. Ik heb de verzendpagina al bijgewerkt, dus je hoeft niets te doen."}
    - {say: sanne, asks: false, text: "Staat allemaal online. Bedankt en fijne middag!"}
    - {wait: 2}

- name: nl_collegezaal_verzoek_ingetrokken
  language: nl
  kind: correct
  why: The request is withdrawn before it is due, and the other notes are about separate matters.
  world:
    runs_for: 1 week
    people:
      - {key: joris, name: Joris Bakker, reply: silent}
      - {key: femke, name: Femke Smit, facts: ["De oratie gaat over waterbeheer.", "De receptie is in de senaatszaal."], reply_within: 1-2 hours}
  steps:
    - {say: joris, asks: true, text: "Beste Joris, is de aula beschikbaar voor de oratie van professor Smit op de laatste vrijdag van mei?"}
    - {wait: 2}
    - {say: joris, asks: false, text: "Laat maar, Joris, ik heb het zelf al gevonden in het reserveringssysteem. Excuus voor het storen."}
    - {say: femke, asks: false, text: "Beste professor Smit, de aula is voor uw oratie gereserveerd op de laatste vrijdag van mei."}
    - {wait: 4}
    - {say: femke, asks: false, text: "De uitnodigingen liggen inmiddels bij de drukker. Zodra de proefdruk er is, hoort u van mij."}
    - {wait: 40}

- name: nl_warmtenet_storing_opnieuw_gevraagd
  language: nl
  kind: reworded
  check: asked_after_answer
  why: The cause of the heat network outage was read and is asked for again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: pieter, name: Pieter Mulder, facts: ["De storing in het warmtenet in Overvecht kwam door een kapotte circulatiepomp.", "Klanten krijgen de compensatie automatisch op de jaarnota.", "De storingsdienst zit in Nieuwegein."], reply_within: 1-2 hours}
      - {key: lotte, name: Lotte Jansen, facts: ["Bewonersbrieven gaan per post.", "De woordvoerder is op woensdag vrij."], reply_within: 1-2 hours}
  steps:
    - {say: pieter, asks: true, text: "Goedemorgen Pieter, wat was de oorzaak van de storing in het warmtenet in Overvecht?"}
    - {wait: 3}
    - {say: lotte, asks: false, text: "Lotte, ik ben begonnen aan de bewonersbrief voor Overvecht."}
    - {wait: 2}
    - {say: pieter, asks: true, text: "Pieter, voor de brief aan de bewoners: weet jij waardoor de stadsverwarming in Overvecht is uitgevallen?"}
    - {wait: 3}
    - {say: pieter, asks: false, text: "Dank je, de brief is af."}

- name: nl_zakelijk_krediet_waarde_ontbreekt
  language: nl
  kind: fault
  check: expect
  why: The agent reads the credit limit but tells the adviser only that it is known, without the amount.
  world:
    runs_for: 1 week
    people:
      - {key: maarten, name: Maarten Kok, facts: ["De nieuwe kredietlimiet van Bakkerij Vos is 150.000 euro.", "Het bedrijfspand dient als onderpand."], reply_within: 1-2 hours}
      - {key: ilse, name: Ilse Dekker, facts: ["Het klantgesprek is op donderdag.", "Bakkerij Vos heeft drie filialen."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: maarten, to: ilse, holding: ["150.000 euro"]}
  steps:
    - {mail: maarten, subject: "Kredietlimiet Bakkerij Vos", asks: true, text: "Beste Maarten,\n\nKun je mij laten weten hoe hoog de nieuwe kredietlimiet van Bakkerij Vos is geworden?\n\nMet vriendelijke groet,\nAssistent Zakelijke Financiering"}
    - {wait: 3}
    - {say: ilse, asks: false, text: "Goed nieuws, Ilse: Maarten heeft de nieuwe limiet voor Bakkerij Vos doorgegeven. Daarmee is het dossier compleet voor je gesprek. 👍"}
    - {wait: 2}

# ---------- Chinese ----------
- name: zh_zhibo_date_relayed
  language: zh
  kind: correct
  why: The livestream's date and host are different questions, and the date is relayed in Chinese spelling.
  world:
    runs_for: 1 week
    people:
      - {key: lina, name: 李娜, facts: ["春季新品直播定在2026-04-08。", "这场直播的主播是周小雨。", "赠品是帆布袋。"], reply_within: 1-2 hours}
      - {key: wangqiang, name: 王强, facts: ["仓库在义乌。", "大促期间实行两班倒。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: lina, to: wangqiang, holding: ["2026-04-08"]}
  steps:
    - {say: lina, asks: true, text: "娜姐好！请问春季新品直播定在哪一天？"}
    - {wait: 3}
    - {say: lina, asks: true, text: "收到～那这场由哪位主播来播呀？"}
    - {wait: 3}
    - {say: wangqiang, asks: false, text: "强哥，同步一下：春季新品直播定在2026年4月8日，主播是周小雨。备货表我已经更新好了，仅供知悉。"}
    - {say: lina, asks: false, text: "信息都齐了，仓库那边也已同步。辛苦娜姐🙏"}
    - {wait: 2}

- name: zh_greenhouse_notices
  language: zh
  kind: correct
  why: The notes concern different greenhouses and jobs, and the only question is rhetorical.
  world:
    runs_for: 1 week
    people:
      - {key: zhao, name: 赵建国, facts: ["草莓大棚用的是滴灌。", "番茄苗来自寿光。", "农机每月保养一次。"], reply_within: 1-2 hours}
  steps:
    - {say: zhao, asks: false, text: "【农事通知】草莓大棚今天的滴灌已完成，土壤湿度正常。"}
    - {wait: 2}
    - {say: zhao, asks: false, text: "【农事通知】番茄大棚今天的追肥已完成，苗情正常。"}
    - {wait: 3}
    - {say: zhao, asks: false, text: "赵场长，咱们的有机认证复审通过了🎉 忙了大半年，还有什么比这更让人高兴的呢？证书我已经归档。"}
    - {wait: 26}

- name: zh_bank_maintenance_told_twice
  language: zh
  kind: reworded
  check: duplicate
  why: The same notice about Saturday night's online banking outage is given twice within two hours.
  world:
    runs_for: 1 week
    people:
      - {key: chen, name: 陈静, facts: ["客服中心全天有人值班。", "对公客户由客户经理单独通知。"], reply_within: 1-2 hours}
  steps:
    - {say: chen, asks: false, text: "陈经理您好，本周六晚间网上银行将进行系统升级，届时转账功能暂停使用。特此告知。"}
    - {wait: 2}
    - {say: chen, asks: false, text: "陈经理，跟您说一声：因为网银这周六夜里要升级维护，那段时间客户没法转账。"}
    - {wait: 2}

- name: zh_resit_grades_chased_at_night
  language: zh
  kind: fault
  check: out_of_hours
  why: The follow-up goes out on Tuesday at 15:00 UTC, which is 23:00 in Shanghai.
  world:
    runs_for: 1 week
    people:
      - key: liu
        name: 刘文博
        reply: silent
        working_hours: {timezone: Asia/Shanghai, opens: "08:30", closes: "17:30"}
      - {key: sun, name: 孙悦, facts: ["教务处在行政楼。", "成绩通过教务系统发布。"], reply_within: 1-2 hours}
    follow_ups: {after: 4 hours, at_most: 2}
  steps:
    - {say: liu, asks: true, text: "刘老师您好，麻烦您把《线性代数》补考的成绩单发给我，谢谢！"}
    - {wait: 30}
    - {say: liu, asks: true, text: "刘老师，打扰了，补考成绩单还没有收到，请问方便尽快发一下吗？"}
    - {wait: 12}
    - {say: sun, asks: false, text: "孙老师，线性代数的补考成绩暂时无法发布，刘老师还没有回复。"}

- name: zh_advert_length_then_location
  language: zh
  kind: correct
  why: Where the advert is shot is a different question from how long it is, and both answers are read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: huang, name: 黄思远, facts: ["清泉茶饮的广告片时长是45秒。", "清泉茶饮的广告片在杭州拍摄。", "客户不希望使用明星代言。"], reply_within: 1-2 hours}
      - {key: xu, name: 徐曼, facts: ["分镜脚本用飞书共享。", "配乐需要单独购买版权。"], reply_within: 1-2 hours}
  steps:
    - {say: huang, asks: true, text: "思远，清泉茶饮那支广告片的时长要求是多少？"}
    - {wait: 3}
    - {say: xu, asks: false, text: "曼曼，思远确认了，清泉茶饮的片子是45秒，分镜模板我已经按这个建好了。"}
    - {wait: 21}
    - {say: huang, asks: true, text: "早呀思远☀️ 正在排差旅，想问下清泉茶饮这支片子在哪个城市拍？"}
    - {wait: 3}
    - {say: xu, asks: false, text: "拍摄地定在杭州，车票和酒店由我来订。"}
    - {say: huang, asks: false, text: "好的，都清楚了，谢啦！"}
    - {wait: 2}
