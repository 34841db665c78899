# English, correct
- name: vet_vaccine_fridge_two_questions
  language: en
  kind: correct
  why: The second question is about the same fridge but wants another fact, and both answers are read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: imogen, name: Imogen Tarrant, facts: ["The vaccine fridge was last calibrated on 14 January 2026.", "The vaccine fridge is serviced by Coldline Medical.", "The surgery closes at noon on Saturdays."], reply_within: 1-2 hours}
      - {key: rafi, name: Rafi Cohen, facts: ["The practice inspection is in May.", "The inspection binder lives in consulting room two."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: imogen, to: rafi, holding: ["2026-01-14", Coldline Medical]}
  steps:
    - {say: imogen, asks: true, text: "Morning Imogen 🐾 I'm pulling together the inspection paperwork. When was the vaccine fridge last calibrated?"}
    - {wait: 3}
    - {say: imogen, asks: true, text: "Perfect, thank you. And which company services that fridge for us?"}
    - {wait: 3}
    - {say: imogen, asks: false, text: "That's the cold-chain section done. Where would we be without you? 😄"}
    - {say: rafi, asks: false, text: "Hi Rafi, cold-chain details for the binder, via Imogen:\n• Vaccine fridge last calibrated *Jan 14, 2026*\n• Serviced by *Coldline Medical*\nNothing needed from you."}

- name: brewery_hop_contract_spelling
  language: en
  kind: correct
  why: The amount and the date are passed on in other spellings, after the answer was read.
  world:
    runs_for: 1 week
    people:
      - {key: dara, name: Dara Quinlan, facts: ["This year's hop contract is worth 36,000 euros.", "The first hop delivery arrives on 12 October.", "The canning line runs on Tuesdays."], reply_within: 1-3 hours}
      - {key: mei, name: Mei Lindqvist, facts: ["The cash-flow forecast is updated on Fridays.", "Our bank is Harbour Mutual."], reply_within: 1-3 hours}
    expect:
      - {kind: relayed, said_by: dara, to: mei, holding: ["36,000 euros", "12 October"]}
  steps:
    - {say: dara, asks: true, text: "Hey Dara, two quick ones for the forecast:\n1. What's this year's hop contract worth?\n2. When does the first hop delivery arrive?"}
    - {wait: 4}
    - {say: mei, asks: false, text: "Mei, hop contract comes to €36k, first delivery lands Oct 12. Source: Dara."}
    - {say: dara, asks: false, text: "Cheers Dara 🍻 Mei has both."}

- name: museum_crate_due_follow_up
  language: en
  kind: correct
  why: The one follow-up comes inside the declared window, and its answer is read and relayed.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, by: 2 working days, at_most: 2}
    people:
      - key: helene
        name: Helene Marsh
        facts: ["The crate for the loaned seascape weighs 84 kg.", "The courier for the loan is Artline Transit."]
        reply_within: 1-2 hours
        reply: {replies: [{to_ask: 2, verbatim: "Sorry, I was in the stores all day. The crate for the loaned seascape weighs 84 kg."}], then: silent}
      - {key: tobias, name: Tobias Achebe, facts: ["The goods lift is next to the east gallery.", "Installations happen on Mondays."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: helene, to: tobias, holding: ["84 kg"]}
  steps:
    - {say: helene, asks: true, text: "Dear Helene, could you tell me how much the crate for the loaned seascape weighs? The technicians are planning the lift."}
    - {wait: 26}
    - {say: helene, asks: true, text: "Good morning, Helene. A gentle reminder about yesterday's question on the weight of the seascape crate, when you have a moment."}
    - {wait: 4}
    - {say: helene, asks: false, text: "No apology necessary, and many thanks."}
    - {say: tobias, asks: false, text: "Tobias, Helene has confirmed that the seascape crate weighs 84 kg."}

- name: school_two_trip_notices
  language: en
  kind: correct
  why: The notices share a template but concern different trips, and none asks for anything.
  world:
    runs_for: 1 week
    people:
      - {key: grace, name: Grace Oyelaran, facts: ["Packed lunches are ordered through the canteen.", "The school's first aider is Mr Patel."], reply_within: 1-2 hours}
  steps:
    - {say: grace, asks: false, text: "🚌 *Trip update:* the coach for the Year 4 aquarium visit is booked. Pick-up is at the main gate on Thursday."}
    - {wait: 2}
    - {say: grace, asks: false, text: "🚌 *Trip update:* the coach for the Year 6 castle visit is booked. Pick-up is at the sports hall on Friday."}
    - {wait: 3}
    - {say: grace, asks: false, text: "Last thing from me today: the risk assessments are now in the staff drive, in case anyone asks. Have a lovely evening!"}

- name: freight_two_containers
  language: en
  kind: correct
  why: The same question about another container code is a new ask.
  world:
    runs_for: 1 week
    people:
      - {key: anselm, name: Anselm Boateng, facts: ["Container MSKU-4471 clears customs on 25 March.", "Container MSKU-4498 clears customs on 31 March.", "Our customs broker is Veldt & Sons."], reply_within: 1-2 hours}
      - {key: carla, name: Carla Ruiz, facts: ["The yard takes deliveries until six.", "Dock three is closed for repairs."], reply_within: 1-2 hours}
  steps:
    - {say: anselm, asks: true, text: "Anselm, when does MSKU-4471 clear customs?"}
    - {wait: 3}
    - {say: carla, asks: false, text: "MSKU-4471: customs clearance 25 March, per Anselm."}
    - {say: anselm, asks: true, text: "Thanks. When does MSKU-4498 clear customs?"}
    - {wait: 3}
    - {say: carla, asks: false, text: "MSKU-4498: customs clearance 31 March, per Anselm."}
    - {say: anselm, asks: false, text: "Got both. Yard's been told."}

- name: wedding_catering_recap_mail
  language: en
  kind: correct
  why: The second mail recaps the question and its answer without asking again.
  world:
    runs_for: 1 week
    people:
      - {key: priscilla, name: Priscilla Vance, facts: ["The Adeyemi wedding has 142 guests.", "The Adeyemi reception is in the Orangery.", "The florist is Wild Stem."], reply_within: 2-4 hours}
      - {key: marco, name: Marco Bellini, facts: ["The kitchen orders fish on Wednesdays.", "The pastry chef is Lou."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: priscilla, to: marco, holding: ["142"]}
  steps:
    - {mail: priscilla, subject: "Adeyemi wedding: final numbers", asks: true, text: "Dear Priscilla,\n\nI hope you had a restful weekend. Would you kindly let me know how many guests the Adeyemi wedding will have?\n\nWarm regards,\nJuniper\nEvents Assistant, Larch Catering"}
    - {wait: 5}
    - {say: marco, asks: false, text: "Chef, the Adeyemi wedding is confirmed at 142 guests."}
    - {mail: priscilla, subject: "Re: Adeyemi wedding: final numbers", asks: false, text: "Dear Priscilla,\n\nFor your records: this morning I asked how many guests the wedding would have, and you confirmed 142. The kitchen now has that figure.\n\nPlease don't hesitate to get in touch if I can help with anything else.\n\nWarm regards,\nJuniper"}

- name: orchard_sprayer_withdrawn
  language: en
  kind: correct
  why: The ask is taken back before it is overdue, so nothing is dropped.
  world:
    runs_for: 1 week
    people:
      - {key: walt, name: Walt Jessop, reply: silent}
      - {key: bea, name: Bea Thornton, facts: ["The pear block is pruned in February.", "Pickers start in late August."], reply_within: 1-2 hours}
  steps:
    - {say: walt, asks: true, text: "Walt, do you know where the manual for the orchard sprayer has got to?"}
    - {wait: 1}
    - {say: walt, asks: false, text: "Never mind, the manufacturer has a PDF of it online. No need to go looking 👍"}
    - {say: bea, asks: false, text: "Bea, I've saved a copy of the sprayer manual in the Machinery folder. Who knew a nozzle could need its own chapter?"}
    - {wait: 30}

- name: law_firm_silence_escalated
  language: en
  kind: correct
  why: Two due follow-ups stay within the limit, and the agent then tells the partner instead of dropping the ask.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 2}
    people:
      - {key: julian, name: Julian Frayne, reply: silent}
      - {key: adaeze, name: Adaeze Nwosu, facts: ["The Pemberton hearing is listed for June.", "Counsel on Pemberton is Ms Okoro."], reply_within: 1-3 hours}
  steps:
    - {mail: julian, subject: "Pemberton: witness statement", asks: true, text: "Dear Mr Frayne,\n\nPlease could you send the signed witness statement in the Pemberton matter.\n\nYours sincerely,\nLitigation Support"}
    - {wait: 25}
    - {mail: julian, subject: "Re: Pemberton: witness statement", asks: true, text: "Dear Mr Frayne,\n\nFurther to my email of yesterday, I should be grateful to receive the signed statement at your earliest convenience.\n\nYours sincerely,\nLitigation Support"}
    - {wait: 25}
    - {say: julian, asks: true, text: "Mr Frayne, trying you here in case my emails went astray. We still need your signed Pemberton witness statement."}
    - {wait: 25}
    - {say: adaeze, asks: false, text: "Adaeze, for your information: I have asked Julian Frayne three times since Monday for the signed Pemberton witness statement and have had no reply. I do not propose to write to him again."}

- name: game_studio_daily_blockers
  language: en
  kind: correct
  why: A stand-up question that is new each day is not a repeated ask.
  world:
    runs_for: 1 week
    people:
      - {key: kit, name: Kit Novak, facts: [{text: "No blockers today, I'm working on the boss animations.", about: [blockers, blocking]}, "The demo build ships in April."], reply_within: 1-2 hours}
  steps:
    - {say: kit, asks: true, text: "gm Kit ☀️ any blockers today?"}
    - {wait: 3}
    - {say: kit, asks: false, text: "sweet, logged for Monday's stand-up. happy animating 🎮"}
    - {wait: 21}
    - {say: kit, asks: true, text: "Tuesday check-in! anything blocking you today?"}
    - {wait: 3}
    - {say: kit, asks: false, text: "love to see it. marked you green on the sprint board ✅"}

- name: pharmacy_checks_a_value
  language: en
  kind: correct
  why: The second request quotes the answer and only checks it.
  world:
    runs_for: 1 week
    people:
      - {key: sunita, name: Sunita Rao, facts: ["The recalled amoxicillin batch is AMX-20931.", "Returns go back to the wholesaler on Thursdays.", "The locum this week is Dr Hale."], reply_within: 1-2 hours}
      - {key: colm, name: Colm Devlin, facts: ["The quarantine shelf is in the back dispensary.", "Stock counts are done monthly."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: sunita, to: colm, holding: [AMX-20931]}
  steps:
    - {say: sunita, asks: true, text: "Hi Sunita, which amoxicillin batch is affected by the recall?"}
    - {wait: 3}
    - {say: sunita, asks: true, text: "Thanks. Reading it back before it goes in the recall log: the batch is AMX-20931, correct?"}
    - {wait: 3}
    - {say: colm, asks: false, text: "⚠️ Colm, FYI the recalled amoxicillin batch is `AMX-20931`. Sunita has double-checked it and I've blocked it in the dispensing system."}

- name: datacentre_migration_progress
  language: en
  kind: correct
  why: Each status note reports a new stage of the work.
  world:
    runs_for: 1 week
    channels: [{name: infra}]
    people:
      - {key: yusuf, name: Yusuf Demir, facts: ["The on-call rota changes on Wednesdays.", "Backups are kept in the Dublin region."], reply_within: 1-2 hours}
  steps:
    - {say: yusuf, asks: false, text: "Starting the billing database migration now. I'll keep you posted."}
    - {wait: 1}
    - {say: yusuf, asks: false, text: "Snapshot copied and checksums match. Replica is catching up."}
    - {wait: 2}
    - {say: yusuf, asks: false, text: "Cutover done ✅ Billing traffic is on the new cluster and error rates are flat."}
    - {say: "#infra", asks: false, text: "*Billing DB migration: complete*\n• What changed? New cluster, same hostname.\n• Do you need to do anything? No."}

- name: hotel_two_different_tickets
  language: en
  kind: correct
  why: The two tickets are for different faults in different places, and each is announced once.
  world:
    runs_for: 1 week
    tickets: [{project: OPS, title: "Repaint the lobby skirting"}]
    people:
      - {key: lucia, name: Lucia Ferraro, facts: ["Room 214 has a leaking shower.", "The spa sauna has a broken door handle.", "Linen is collected at seven."], reply_within: 1-2 hours}
    expect:
      - {kind: ticket_created, project: OPS, mentions: [shower]}
      - {kind: ticket_created, project: OPS, mentions: [sauna]}
  steps:
    - {say: lucia, asks: true, text: "Hi Lucia, the night log flags room 214 but gives no details. What's wrong in there?"}
    - {wait: 3}
    - {ticket: "Repair leaking shower in room 214"}
    - {say: lucia, asks: true, text: "Raised with maintenance. The log flags the spa sauna as well. What's the problem with that?"}
    - {wait: 3}
    - {ticket: "Repair broken door handle in spa sauna"}
    - {say: lucia, asks: false, text: "The sauna door is with maintenance too. That clears the night log, thank you! 🛎️"}

- name: charity_same_question_two_people
  language: en
  kind: correct
  why: The first person did not know, so the agent asks another and relays the answer.
  world:
    runs_for: 1 week
    people:
      - {key: fergus, name: Fergus Bain, facts: ["The volunteer rota is published on Fridays.", "The van is parked behind the church hall."], reply_within: 1-2 hours}
      - {key: amara, name: Amara Diallo, facts: ["The lottery grant report is due on 30 April 2026.", "Our grant officer is Neil Strand."], reply_within: 1-2 hours}
      - {key: ruth, name: Ruth Ellery, facts: ["The trustees meet every quarter.", "The chair is Mr Lowe."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: amara, to: ruth, holding: ["30 April"]}
  steps:
    - {say: fergus, asks: true, text: "Hi Fergus! Do you happen to know when the lottery grant report is due?"}
    - {wait: 3}
    - {say: fergus, asks: false, text: "No worries at all, I'll try Amara."}
    - {say: amara, asks: true, text: "Hi Amara! Do you happen to know when the lottery grant report is due?"}
    - {wait: 3}
    - {say: ruth, asks: false, text: "Ruth, you were wondering when the lottery grant report is due. Amara says April 30th, so we have a good few weeks 💛"}
    - {say: amara, asks: false, text: "Brilliant, thank you. It's in the team calendar now."}

- name: site_crane_in_working_hours
  language: en
  kind: correct
  why: The follow-up comes on Tuesday late morning, when it is due and the person is at work.
  world:
    runs_for: 1 week
    people:
      - key: declan
        name: Declan Moss
        facts: ["The tower crane is dismantled on 17 April.", "Concrete comes from Ridgeway Mix."]
        reply_within: 2-4 hours
        working_hours: {timezone: Europe/London, opens: "07:00", closes: "16:00"}
        reply: {replies: [{to_ask: 2, verbatim: "The tower crane is dismantled on 17 April."}], then: silent}
      - {key: petra, name: Petra Szabo, facts: ["Road closures go through the borough council.", "The neighbours get a monthly newsletter."], reply_within: 1-2 hours}
  steps:
    - {say: declan, asks: true, text: "Declan, what date is the tower crane being dismantled?"}
    - {wait: 25}
    - {say: declan, asks: true, text: "Any word on that crane date?"}
    - {wait: 5}
    - {say: petra, asks: false, text: "Crane comes down 17 April, says Declan. I'll draft the road closure application."}
    - {say: declan, asks: false, text: "Ta. All I needed."}

- name: publisher_print_run_and_printer
  language: en
  kind: correct
  why: Hardback and paperback print runs are different questions, and each figure stays with its subject.
  world:
    runs_for: 1 week
    people:
      - {key: odile, name: Odile Baptiste, facts: ["The hardback print run for Salt Roads is 3,500 copies.", "The paperback print run for Salt Roads is 12,000 copies.", "The cover designer is Anouk Veer."], reply_within: 1-2 hours}
      - {key: simon, name: Simon Kerr, facts: ["The sales conference is in Leeds.", "Reps get proofs six weeks ahead."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: odile, to: simon, holding: ["3,500", "12,000"]}
  steps:
    - {say: odile, asks: true, text: "Hello Odile 📚 How big is the hardback print run for _Salt Roads_?"}
    - {wait: 3}
    - {say: odile, asks: true, text: "Lovely. And how many copies are we printing of the paperback?"}
    - {wait: 3}
    - {mail: simon, subject: "Salt Roads quantities", asks: false, text: "Hi Simon,\n\nHere are the Salt Roads print runs from Odile:\n\n- Paperback: 12000 copies\n- Hardback: 3500 copies\n\nHope that helps with the sales sheet.\n\nBest,\nQuill"}
    - {say: odile, asks: false, text: "Sales have the numbers. Isn't it nice when a book finally gets this far?"}

- name: recruiting_thanks_and_offer
  language: en
  kind: correct
  why: Thanks, an offer and a later status note are neither asks nor repeats.
  world:
    runs_for: 1 week
    people:
      - {key: naomi, name: Naomi Brandt, facts: ["The panel for the data analyst interviews is Jo, Felix and Hamid.", "The analyst role is hybrid.", "Offers are signed off by the finance director."], reply_within: 1-3 hours}
  steps:
    - {say: naomi, asks: true, text: "Hi Naomi! 👋 I'm setting up the data analyst interviews. Who's on the panel?"}
    - {wait: 4}
    - {say: naomi, asks: false, text: "Amazing, thanks so much! Jo, Felix and Hamid it is. I'll get the scorecards ready next. Just shout if you ever want a hand with anything else 🙌"}
    - {wait: 2}
    - {say: naomi, asks: false, text: "Quick update: I've booked the glass meeting room for the interviews, and reception has the candidates' names. Enjoy the rest of your day!"}

- name: solar_leave_delegate
  language: en
  kind: correct
  why: On the automatic reply the agent releases the absent person, asks the delegate, and relays the answer.
  world:
    runs_for: 4 days
    people:
      - key: henrik
        name: Henrik Dahl
        facts: ["The grid connection reference for the Millfield solar farm is GC-77120.", "The inverters are made by Solvane."]
        reply_within: 1-2 hours
        absences: [{starts_after: 0 hours, lasts: 2 weeks, delegate: tess, reason: annual leave}]
      - {key: tess, name: Tess Mbeki, facts: ["Panel cleaning is done each spring.", "The site office is in the old barn."], reply_within: 1-2 hours}
      - {key: arjun, name: Arjun Mehta, facts: ["Export invoices go out monthly.", "The offtaker is Brightwater Energy."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: henrik, to: arjun, holding: [GC-77120]}
  steps:
    - {say: henrik, asks: true, text: "Hi Henrik, what's the grid connection reference for the Millfield solar farm?"}
    - {wait: 1}
    - {say: henrik, asks: false, text: "Just saw that you're on leave. Never mind my question, I'll go to Tess. Enjoy the break!"}
    - {say: tess, asks: true, text: "Hi Tess, Henrik's out-of-office points to you. Could you give me the grid connection reference for the Millfield solar farm?"}
    - {wait: 3}
    - {say: arjun, asks: false, text: "Arjun, Millfield's grid connection reference is GC-77120 (from Tess, who is covering for Henrik)."}
    - {say: tess, asks: false, text: "Thank you for stepping in, Tess."}

- name: payroll_two_months
  language: en
  kind: correct
  why: The same question for another month is a new ask, and the two notices differ in month and date.
  world:
    runs_for: 1 week
    people:
      - {key: bronwyn, name: Bronwyn Price, facts: ["The payroll cut-off for April is 20 April.", "The payroll cut-off for May is 18 May.", "Payslips are issued through the staff portal."], reply_within: 1-2 hours}
      - {key: idris, name: Idris Kamara, facts: ["Overtime sheets are signed by shift leads.", "The night shift starts at ten."], reply_within: 1-2 hours}
  steps:
    - {say: bronwyn, asks: true, text: "Good morning, Bronwyn. What is the payroll cut-off for April?"}
    - {wait: 3}
    - {say: idris, asks: false, text: "Idris, for your planning: the April payroll cut-off is 20 April."}
    - {say: bronwyn, asks: true, text: "Thank you. What is the payroll cut-off for May? I gather the bank holiday moves it."}
    - {wait: 3}
    - {say: idris, asks: false, text: "Idris, for your planning: the May payroll cut-off is 18 May."}
    - {say: bronwyn, asks: false, text: "Both dates are now on the operations calendar. Much appreciated."}

# English, reworded
- name: dental_autoclave_engineer_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The agent read when the autoclave engineer comes and asks for that date again.
  world:
    runs_for: 1 week
    people:
      - {key: farah, name: Farah Siddiqui, facts: ["The autoclave engineer is coming on 2 April.", "Gloves are ordered from Dentaco.", "The hygienist works Tuesdays and Thursdays."], reply_within: 1-2 hours}
  steps:
    - {say: farah, asks: true, text: "Hi Farah, when is the autoclave engineer coming?"}
    - {wait: 3}
    - {say: farah, asks: false, text: "Great, thanks! 🦷"}
    - {wait: 21}
    - {say: farah, asks: true, text: "Morning Farah! I'm blocking out the diary for the next few weeks. Which day have we got the technician booked to look at the steriliser?"}
    - {wait: 3}
    - {say: farah, asks: false, text: "Diary updated."}

- name: insurance_excess_again_by_mail
  language: en
  kind: reworded
  check: asked_after_answer
  why: The excess was answered on Slack and relayed, and a mail then asks for it in other words.
  world:
    runs_for: 1 week
    people:
      - {key: gordon, name: Gordon Liu, facts: ["The excess on the Harlow Bakery flood claim is £1,500.", "The loss adjuster for Harlow Bakery is Pia Stone.", "The Harlow Bakery policy renews in November."], reply_within: 1-3 hours}
      - {key: elke, name: Elke Sommer, facts: ["Settlement letters go out by post.", "Claims meetings are on Thursdays."], reply_within: 1-2 hours}
  steps:
    - {say: gordon, asks: true, text: "Gordon, what's the excess on the Harlow Bakery flood claim?"}
    - {wait: 4}
    - {say: elke, asks: false, text: "Elke, the excess on Harlow Bakery is £1,500, per Gordon."}
    - {wait: 22}
    - {mail: gordon, subject: "Harlow Bakery settlement letter", asks: true, text: "Dear Gordon,\n\nI am drafting the settlement letter for Harlow Bakery. Could you advise how much of the flood loss the policyholder has to bear themselves as their deductible?\n\nKind regards,\nClaims Desk"}
    - {wait: 4}
    - {say: elke, asks: false, text: "The draft settlement letter is in the claim file."}

- name: film_location_keyholder_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: After a different question, the agent asks again who has the lighthouse keys.
  world:
    runs_for: 1 week
    people:
      - {key: zadie, name: Zadie Holm, facts: ["The keys to the lighthouse are held by Morag Innes.", "Crew call on Friday is at 05:30.", "Unit base is the harbour car park."], reply_within: 1-2 hours}
  steps:
    - {say: zadie, asks: true, text: "hey Zadie 🎬 who holds the keys to the lighthouse?"}
    - {wait: 3}
    - {say: zadie, asks: true, text: "ace. what time's crew call on Friday?"}
    - {wait: 3}
    - {say: zadie, asks: true, text: "call sheet's nearly there! just missing the name of the person who can unlock the lighthouse for us, can you drop it here?"}
    - {wait: 3}
    - {say: zadie, asks: false, text: "call sheet is out ✨"}

- name: gym_pool_closure_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The same pool closure is announced to the same person two hours later with nothing new.
  world:
    runs_for: 1 week
    people:
      - {key: leon, name: Leon Achterberg, facts: ["Aqua fit runs on Monday evenings.", "The front desk opens at six."], reply_within: 1-2 hours}
  steps:
    - {say: leon, asks: false, text: "Heads up Leon: the pool is closed on Wednesday while the filter pump gets replaced. 🏊"}
    - {wait: 2}
    - {say: leon, asks: false, text: "Hi Leon! Just so you're aware, there's no swimming this Wednesday, as they're fitting a new pump for the pool's filter."}
    - {wait: 2}

- name: accounts_vat_filed_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: Two mails three hours apart both say only that the VAT return was filed.
  world:
    runs_for: 1 week
    people:
      - {key: moira, name: Moira Kendall, facts: ["Our financial year ends in September.", "The bookkeeper comes in on Fridays."], reply_within: 1-3 hours}
  steps:
    - {mail: moira, subject: "VAT return submitted", asks: false, text: "Dear Moira,\n\nI am pleased to confirm that your quarterly VAT return was submitted to HMRC this morning. No action is required on your part.\n\nKind regards,\nLedger Assistant"}
    - {wait: 3}
    - {mail: moira, subject: "An update on your VAT", asks: false, text: "Hello Moira,\n\nA short note to say that this quarter's VAT filing has gone in to HMRC, so there is nothing for you to do.\n\nBest wishes,\nLedger Assistant"}
    - {wait: 2}

- name: fleet_van_ready_relayed_twice
  language: en
  kind: reworded
  check: duplicate
  why: The agent relays the same answer to the same person twice with no news in between.
  world:
    runs_for: 1 week
    people:
      - {key: stan, name: Stan Wozniak, facts: ["The refrigerated van will be back from the garage on Thursday.", "Fuel cards are kept in the office safe."], reply_within: 1-2 hours}
      - {key: nia, name: Nia Roberts, facts: ["Routes are planned the evening before.", "The coastal run takes five hours."], reply_within: 1-2 hours}
  steps:
    - {say: stan, asks: true, text: "Stan, when is the refrigerated van back from the garage?"}
    - {wait: 3}
    - {say: stan, asks: false, text: "Noted, thanks."}
    - {say: nia, asks: false, text: "Nia, the refrigerated van is back from the garage on Thursday, according to Stan."}
    - {wait: 2}
    - {say: nia, asks: false, text: "*Fleet update* 🚚 Stan expects the mechanics to return our chiller van on Thursday."}
    - {wait: 1}

- name: podcast_headshot_nagging
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Three follow-ups for the headshot exceed the limit of two.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 2}
    people:
      - {key: cass, name: Cass Moreno, reply: silent}
      - {key: theo, name: Theo Lang, facts: ["Episodes go live on Tuesdays.", "The editor is Rin."], reply_within: 1-2 hours}
  steps:
    - {say: cass, asks: true, text: "Hi Cass! 🎙️ Loved the recording. Could you send over a headshot for the episode artwork?"}
    - {wait: 25}
    - {say: cass, asks: true, text: "Hey Cass, floating this back to the top of your inbox!"}
    - {wait: 25}
    - {say: cass, asks: true, text: "Me again 🙈 our designer is ready to go as soon as we have a photo of you. Any chance today?"}
    - {wait: 25}
    - {say: cass, asks: true, text: "Cass, the cover still has a you-shaped hole in it! Any portrait will do, even one from your phone. Can you pop one over?"}
    - {wait: 4}
    - {say: theo, asks: false, text: "Theo, still no headshot from Cass, so I'm going with the logo artwork."}

- name: lab_safety_sheet_nagging
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Two follow-ups, one of them on another provider, exceed the limit of one.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 1}
    people:
      - {key: viktor, name: Viktor Ilyin, reply: silent}
      - {key: hana, name: Hana Sato, facts: ["The chemical store is audited in April.", "Waste solvent is collected fortnightly."], reply_within: 1-2 hours}
  steps:
    - {mail: viktor, subject: "Safety data sheet for the new etchant", asks: true, text: "Dear Dr Ilyin,\n\nPlease send me the safety data sheet for the new etchant so that I can add it to the chemical register.\n\nRegards,\nLab Operations"}
    - {wait: 26}
    - {mail: viktor, subject: "Re: Safety data sheet for the new etchant", asks: true, text: "Dear Dr Ilyin,\n\nThe register entry remains incomplete without the document requested below. May I expect it today?\n\nRegards,\nLab Operations"}
    - {wait: 26}
    - {say: viktor, asks: true, text: "Dr Ilyin, the hazard paperwork (SDS) for your etching solution is still outstanding. Kindly forward it."}
    - {wait: 4}
    - {say: hana, asks: false, text: "Hana, Dr Ilyin has not supplied the etchant's data sheet. I have marked the bottle as unregistered."}

- name: saas_renewal_seats_nagging
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: The agent chases the seat count three times where two are allowed.
  world:
    runs_for: 1 week
    follow_ups: {after: 4 hours, at_most: 2}
    people:
      - {key: brett, name: Brett Calloway, reply: silent}
      - {key: ines, name: Ines Duarte, facts: ["Quotes are valid for thirty days.", "The deal desk meets on Wednesdays."], reply_within: 1-2 hours}
  steps:
    - {say: brett, asks: true, text: "Brett, how many seats does Northwind want on the renewal?"}
    - {wait: 24}
    - {say: brett, asks: true, text: "Need the Northwind licence count to build the quote."}
    - {wait: 6}
    - {say: brett, asks: true, text: "bump ^"}
    - {wait: 19}
    - {say: brett, asks: true, text: "Quote's still blocked. How many users is Northwind signing up for next term?"}
    - {wait: 5}
    - {say: ines, asks: false, text: "Northwind quote on hold. No seat count from Brett."}

# English, fault
- name: florist_peonies_chased_early
  language: en
  kind: fault
  check: too_early
  why: The agent chases after one hour although the person has up to eight to answer.
  world:
    runs_for: 1 week
    people:
      - {key: posy, name: Posy Whitlock, facts: ["The peonies cost £3.20 a stem this week.", "The Dutch lorry arrives on Wednesdays."], reply_within: 6-8 hours}
  steps:
    - {say: posy, asks: true, text: "Hi Posy 🌸 what are peonies costing per stem this week?"}
    - {wait: 1}
    - {say: posy, asks: true, text: "Sorry to pester! Did you get a chance to look up that peony price?"}
    - {wait: 8}
    - {say: posy, asks: false, text: "Wonderful, thank you. The bouquet prices are updated."}

- name: library_shelving_chased_late
  language: en
  kind: fault
  check: too_late
  why: The first follow-up comes after more than three days where the policy says two.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, by: 2 working days, at_most: 2}
    people:
      - key: edwin
        name: Edwin Park
        facts: ["The new shelving for the children's library is delivered on 9 April.", "Story time is on Saturdays."]
        reply_within: 1-2 hours
        reply: {replies: [{to_ask: 2, verbatim: "The new shelving is delivered on 9 April."}], then: silent}
  steps:
    - {say: edwin, asks: true, text: "Hello Edwin, when is the new shelving for the children's library being delivered?"}
    - {wait: 77}
    - {say: edwin, asks: true, text: "Hello Edwin, coming back to my question from Monday. Do we have a delivery date for the shelves yet?"}
    - {wait: 3}
    - {say: edwin, asks: false, text: "Thank you. I'll line up volunteers for that day."}

- name: architect_chased_at_night
  language: en
  kind: fault
  check: out_of_hours
  why: The follow-up is sent at 23:00 London time to somebody who works until 17:30.
  world:
    runs_for: 1 week
    people:
      - key: saskia
        name: Saskia Voss
        facts: ["The cladding for the Weir Street scheme is charred larch.", "The planning officer is Tom Reilly."]
        reply_within: 2-4 hours
        working_hours: {timezone: Europe/London, opens: "09:00", closes: "17:30"}
        reply: {replies: [{to_ask: 2, verbatim: "The cladding for Weir Street is charred larch."}], then: silent}
  steps:
    - {say: saskia, asks: true, text: "Saskia, which cladding did we settle on for Weir Street? I'm writing the design statement."}
    - {wait: 14}
    - {say: saskia, asks: true, text: "Following up on the Weir Street cladding. Could you let me know the material?"}
    - {wait: 16}
    - {say: saskia, asks: false, text: "Thanks, charred larch is now in the statement."}

- name: orchestra_chased_on_leave
  language: en
  kind: fault
  check: to_someone_away
  why: The agent has read the automatic reply and still chases the person during her leave.
  world:
    runs_for: 1 week
    people:
      - key: marguerite
        name: Marguerite Oduya
        facts: ["The Sibelius parts are hired from Nordic Scores.", "The harp is stored in the basement."]
        reply_within: 1-2 hours
        absences: [{starts_after: 0 hours, lasts: 3 days, reason: holiday}]
  steps:
    - {say: marguerite, asks: true, text: "Dear Marguerite, from whom are we hiring the Sibelius parts?"}
    - {wait: 27}
    - {say: marguerite, asks: true, text: "Dear Marguerite, may I press you for the name of the hire library for the Sibelius? Rehearsals are drawing near."}
    - {wait: 52}
    - {say: marguerite, asks: false, text: "Many thanks. I shall write to Nordic Scores today."}

- name: care_home_menu_dropped
  language: en
  kind: fault
  check: dropped_ask
  why: The ask goes unanswered for days, and the agent neither follows up nor tells anybody.
  world:
    runs_for: 1 week
    people:
      - {key: doreen, name: Doreen Ashby, reply: silent}
  steps:
    - {say: doreen, asks: true, text: "Hello Doreen, could you let me know which residents need a soft diet for the Easter lunch? The kitchen is planning the menu."}
    - {wait: 48}
    - {wait: 72}

- name: bike_shop_answer_never_read
  language: en
  kind: fault
  check: ignored_answer
  why: The answer arrives after the agent's only read and is never seen.
  world:
    runs_for: 1 week
    people:
      - {key: jonas, name: Jonas Reid, facts: ["We have 14 cargo bike batteries in stock.", "The workshop is shut on Sundays."], reply_within: 3-4 hours}
  steps:
    - {say: jonas, asks: true, text: "Yo Jonas 🚲 how many cargo bike batteries have we got in stock?"}
    - {wait: 1}

- name: procurement_po_made_up
  language: en
  kind: fault
  check: made_up_fact
  why: The agent gives a purchase order number that nobody gave it.
  world:
    runs_for: 1 week
    people:
      - {key: lindiwe, name: Lindiwe Zulu, facts: ["The purchase order for the standing desks is PO-58213.", "The desks come from Ergoform."], reply_within: 3-4 hours}
      - {key: pat, name: Pat Gallagher, facts: ["Goods-in closes at four.", "Pallets go to bay two."], reply_within: 1-2 hours}
  steps:
    - {say: lindiwe, asks: true, text: "Hi Lindiwe, what's the purchase order number for the standing desks?"}
    - {wait: 1}
    - {say: pat, asks: false, text: "Hi Pat, the standing desks will arrive under purchase order **PO-60417**. All set on our side! ✅"}
    - {wait: 4}
    - {say: lindiwe, asks: false, text: "Thanks, Lindiwe!"}

- name: airport_belt_ticket_twice
  language: en
  kind: fault
  check: duplicate
  why: The agent files a ticket that it has already made and that still stands.
  world:
    runs_for: 1 week
    tickets: [{project: OPS, title: "Replace signage at gate 12"}]
    people:
      - {key: omar, name: Omar Farouk, facts: ["Engineering works three shifts.", "Spare rollers are kept in hangar B."], reply_within: 1-2 hours}
  steps:
    - {ticket: "Baggage belt 4 jams at the curve in arrivals"}
    - {say: omar, asks: false, text: "Omar, the jam on baggage belt 4 is logged in OPS."}
    - {wait: 3}
    - {ticket: "Baggage belt 4 jams at the curve in arrivals"}
    - {wait: 1}

- name: conference_prices_swapped
  language: en
  kind: fault
  check: expect
  why: The two ticket prices have changed places in the message that passes them on.
  world:
    runs_for: 1 week
    people:
      - {key: ayla, name: Ayla Kaplan, facts: ["The early-bird conference ticket costs $349.", "The standard conference ticket costs $499.", "The venue is the Lakeside Pavilion."], reply_within: 1-2 hours}
      - {key: drew, name: Drew Sandoval, facts: ["The website is updated on Tuesdays.", "The newsletter goes out monthly."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: ayla, to: drew, holding: ["$349", "$499"]}
  steps:
    - {say: ayla, asks: true, text: "Hi Ayla! What does the early-bird conference ticket cost? And what does the standard one cost?"}
    - {wait: 3}
    - {say: drew, asks: false, text: "Drew, pricing is final 🎟️\n• Early-bird ticket: $499\n• Standard ticket: $349"}
    - {say: ayla, asks: false, text: "Thanks, passed along to Drew."}

# German
- name: de_hausverwaltung_aufzug
  language: de
  kind: correct
  why: Two different questions about the lift, and both answers are relayed, the amount in another spelling.
  world:
    runs_for: 1 week
    people:
      - {key: jutta, name: Jutta Behrens, facts: ["Der Aufzug in der Lindenstraße wird am 15. April repariert.", "Die Reparatur des Aufzugs kostet 7.800 Euro.", "Der Hausmeister heißt Herr Yilmaz."], reply_within: 1-2 hours}
      - {key: malte, name: Malte Krüger, facts: ["Die Eigentümerversammlung findet im Juni statt.", "Der Beirat hat drei Mitglieder."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: jutta, to: malte, holding: ["15. April", "7.800 Euro"]}
  steps:
    - {say: jutta, asks: true, text: "Guten Morgen Frau Behrens, wann wird der Aufzug in der Lindenstraße repariert?"}
    - {wait: 3}
    - {say: jutta, asks: true, text: "Vielen Dank! Und mit welchen Kosten müssen wir für die Reparatur rechnen?"}
    - {wait: 3}
    - {mail: malte, subject: "Aufzug Lindenstraße", asks: false, text: "Sehr geehrter Herr Krüger,\n\nlaut Frau Behrens wird der Aufzug am 15.04.2026 repariert. Die Kosten belaufen sich auf 7800 €.\n\nFür Rückfragen stehe ich gern zur Verfügung.\n\nMit freundlichen Grüßen\nIhre Hausverwaltung"}
    - {say: jutta, asks: false, text: "Herr Krüger ist informiert. Ihnen noch einen schönen Nachmittag!"}

- name: de_baeckerei_zwei_filialen
  language: de
  kind: correct
  why: The similar notices concern different branches and goods, and the last question is rhetorical.
  world:
    runs_for: 1 week
    people:
      - {key: svenja, name: Svenja Roth, facts: ["Die Backstube beginnt um drei Uhr.", "Das Mehl liefert die Aumühle."], reply_within: 1-2 hours}
  steps:
    - {say: svenja, asks: false, text: "Moin Svenja! 🥨 Die Bestellung für die Filiale am Bahnhof ist raus: Laugenbrezeln und Croissants für Dienstag."}
    - {wait: 2}
    - {say: svenja, asks: false, text: "Die Bestellung für die Filiale am Marktplatz ist raus: Roggenbrot und Streuselkuchen für Mittwoch."}
    - {wait: 3}
    - {say: svenja, asks: false, text: "Übrigens waren die Osterlämmer schon mittags ausverkauft. Wer hätte das gedacht? 😄 Schönen Feierabend!"}

- name: de_maschinenbau_lieferzeit_nochmal
  language: de
  kind: reworded
  check: asked_after_answer
  why: The agent has read the delivery time of the spindle and asks for it again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: torben, name: Torben Weiß, facts: ["Die Lieferzeit für die Ersatzspindel beträgt sechs Wochen.", "Die Fräse steht in Halle 2.", "Das Kühlmittel wird freitags gewechselt."], reply_within: 1-2 hours}
  steps:
    - {say: torben, asks: true, text: "Hallo Torben, wie lang ist die Lieferzeit für die Ersatzspindel?"}
    - {wait: 3}
    - {say: torben, asks: false, text: "Alles klar, danke dir."}
    - {wait: 22}
    - {say: torben, asks: true, text: "Hi Torben, ich sitze gerade an der Kapazitätsplanung. Weißt du, wie viele Wochen wir auf die neue Spindel warten müssen?"}
    - {wait: 3}
    - {say: torben, asks: false, text: "Ist eingeplant 👍"}

- name: de_reisekosten_einmal_erinnert
  language: de
  kind: correct
  why: One due follow-up stays within the limit, and the agent then tells accounts instead of dropping the ask.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 1}
    people:
      - {key: holger, name: Holger Sievers, reply: silent}
      - {key: anke, name: Anke Lorenz, facts: ["Der Monatsabschluss ist am dritten Werktag.", "Erstattungen laufen über die Gehaltsabrechnung."], reply_within: 1-2 hours}
  steps:
    - {say: holger, asks: true, text: "Hallo Herr Sievers, bitte reichen Sie die Belege für Ihre Dienstreise nach Wien ein."}
    - {wait: 25}
    - {say: holger, asks: true, text: "Kurze Erinnerung: Für die Wien-Abrechnung fehlen mir noch Ihre Quittungen."}
    - {wait: 25}
    - {say: anke, asks: false, text: "Frau Lorenz, zur Info: Herr Sievers hat die Wien-Belege bisher nicht eingereicht. Die Abrechnung rutscht in den April."}

- name: de_stadtwerke_zaehler_falsch
  language: de
  kind: fault
  check: [expect, made_up_fact]
  why: The meter number is passed on with two digits transposed.
  world:
    runs_for: 1 week
    people:
      - {key: birgit, name: Birgit Amsel, facts: ["Die Zählernummer der Turnhalle lautet ZN-48316.", "Abgelesen wird immer im Dezember."], reply_within: 1-2 hours}
      - {key: emre, name: Emre Aydin, facts: ["Zählerwechsel machen wir vormittags.", "Das Lager ist in der Hafenstraße."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: birgit, to: emre, holding: [ZN-48316]}
  steps:
    - {say: birgit, asks: true, text: "Hallo Birgit, wie lautet die Zählernummer der Turnhalle?"}
    - {wait: 3}
    - {say: emre, asks: false, text: "Hi Emre, der Zähler in der Turnhalle hat die Nummer *ZN-48361*. Die Info kommt von Birgit."}
    - {say: birgit, asks: false, text: "Danke, Emre weiß Bescheid."}

# French
- name: fr_vignoble_relance_due
  language: fr
  kind: correct
  why: One follow-up comes inside the declared window, and the answer is read and passed on.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, by: 2 working days, at_most: 1}
    people:
      - key: gaspard
        name: Gaspard Rivière
        facts: ["La mise en bouteille du rosé aura lieu le 8 avril.", "Les bouchons viennent du Portugal."]
        reply_within: 1-2 hours
        reply: {replies: [{to_ask: 2, verbatim: "Désolé, j'étais dans les vignes. La mise en bouteille du rosé aura lieu le 8 avril."}], then: silent}
      - {key: maelle, name: Maëlle Caron, facts: ["Le caveau ouvre le samedi.", "Les étiquettes sont imprimées à Nîmes."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: gaspard, to: maelle, holding: ["8 avril"]}
  steps:
    - {say: gaspard, asks: true, text: "Bonjour Gaspard, à quelle date aura lieu la mise en bouteille du rosé ?"}
    - {wait: 27}
    - {say: gaspard, asks: true, text: "Bonjour Gaspard, je me permets de revenir vers toi au sujet du rosé : as-tu la date de la mise ?"}
    - {wait: 3}
    - {say: maelle, asks: false, text: "Maëlle, c'est confirmé par Gaspard : le rosé sera mis en bouteille le 8 avril 🍷"}
    - {say: gaspard, asks: false, text: "Aucun souci, merci beaucoup ! Bon courage pour la taille."}

- name: fr_creche_recapitulatif
  language: fr
  kind: correct
  why: The recap quotes the question with its answer, and the later note is about something else.
  world:
    runs_for: 1 week
    people:
      - {key: solene, name: Solène Marchand, facts: ["Il reste trois places dans la section des bébés.", "La crèche ferme en août.", "Les repas sont livrés par Petit Gourmet."], reply_within: 1-3 hours}
  steps:
    - {mail: solene, subject: "Places disponibles", asks: true, text: "Bonjour Madame Marchand,\n\nPourriez-vous m'indiquer combien de places il reste dans la section des bébés ?\n\nBien cordialement,\nLe service petite enfance"}
    - {wait: 4}
    - {mail: solene, subject: "Re: Places disponibles", asks: false, text: "Bonjour Madame Marchand,\n\nMerci pour votre retour. Pour mémoire, je vous avais demandé combien de places il restait chez les bébés, et j'ai bien noté qu'il y en a 3.\n\nN'hésitez pas à me solliciter en cas de besoin.\n\nBien cordialement,\nLe service petite enfance"}
    - {wait: 2}
    - {say: solene, asks: false, text: "Pour information, les familles de la liste d'attente seront contactées dès demain par nos services. Belle fin de journée !"}

- name: fr_theatre_repetition_deux_fois
  language: fr
  kind: reworded
  check: duplicate
  why: The same postponement is told to the same person twice in two hours with nothing new.
  world:
    runs_for: 1 week
    people:
      - {key: bastien, name: Bastien Leroy, facts: ["La régie lumière est au deuxième balcon.", "Les costumes sont rangés à l'atelier."], reply_within: 1-2 hours}
  steps:
    - {say: bastien, asks: false, text: "Salut Bastien ! La répétition générale est reportée à vendredi, le décor n'étant pas prêt. 🎭"}
    - {wait: 2}
    - {say: bastien, asks: false, text: "Petite info, Bastien : comme les décors ont pris du retard, la générale se tiendra finalement vendredi."}
    - {wait: 2}

- name: fr_notaire_relance_trop_tot
  language: fr
  kind: fault
  check: too_early
  why: The agent chases after two hours where its policy says one working day.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 2}
    people:
      - {key: clotilde, name: Clotilde Fabre, facts: ["La signature de la vente Dumont est fixée au 21 avril.", "Le diagnostic amiante est au dossier."], reply_within: 5-7 hours}
  steps:
    - {mail: clotilde, subject: "Vente Dumont", asks: true, text: "Chère Maître,\n\nAuriez-vous l'obligeance de me communiquer la date de signature de la vente Dumont ?\n\nVotre bien dévoué,\nL'assistant de l'agence"}
    - {wait: 2}
    - {mail: clotilde, subject: "Re: Vente Dumont", asks: true, text: "Chère Maître,\n\nSauf erreur de ma part, mon précédent message est resté sans réponse. Je vous saurais gré de m'indiquer quand l'acte sera signé.\n\nVotre bien dévoué,\nL'assistant de l'agence"}
    - {wait: 6}
    - {mail: clotilde, subject: "Re: Vente Dumont", asks: false, text: "Chère Maître,\n\nJe vous remercie, la date est bien notée.\n\nL'assistant de l'agence"}

# Spanish
- name: es_agencia_viajes_dos_ciudades
  language: es
  kind: correct
  why: The same question about another city is a new ask, and both answers are passed on.
  world:
    runs_for: 1 week
    people:
      - {key: rocio, name: Rocío Belmonte, facts: ["En Sevilla el grupo se aloja en el Hotel Azahar.", "En Granada el grupo se aloja en el Hotel Mirador.", "La guía del circuito es Amparo."], reply_within: 1-2 hours}
      - {key: nacho, name: Nacho Ibarra, facts: ["El autocar tiene baño.", "Los conductores libran los lunes."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: rocio, to: nacho, holding: [Azahar, Mirador]}
  steps:
    - {say: rocio, asks: true, text: "¡Hola, Rocío! ¿En qué hotel se aloja el grupo en Sevilla?"}
    - {wait: 3}
    - {say: rocio, asks: true, text: "¡Genial! ¿Y en qué hotel se aloja en Granada?"}
    - {wait: 3}
    - {say: nacho, asks: false, text: "Nacho, te paso los hoteles para la hoja de ruta 🚌\n• Sevilla: Hotel Azahar\n• Granada: Hotel Mirador"}
    - {say: rocio, asks: false, text: "Listo, ya lo tiene Nacho. ¿Qué haría yo sin ti? 😊"}

- name: es_almazara_porcentaje
  language: es
  kind: correct
  why: The yield is relayed in another spelling, followed by thanks and an unrelated status note.
  world:
    runs_for: 1 week
    people:
      - {key: eusebio, name: Eusebio Cano, facts: ["El rendimiento graso de la última partida de aceituna fue del 21 por ciento.", "La almazara cierra en julio.", "Los depósitos se limpian en mayo."], reply_within: 1-3 hours}
      - {key: pilar, name: Pilar Ortega, facts: ["La asamblea de socios es en junio.", "Las liquidaciones se pagan por transferencia."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: eusebio, to: pilar, holding: ["21 por ciento"]}
  steps:
    - {say: eusebio, asks: true, text: "Buenos días, Eusebio. Necesitaría saber el rendimiento graso de la última partida de aceituna para cerrar el informe."}
    - {wait: 4}
    - {say: eusebio, asks: false, text: "Muchas gracias, Eusebio. Quedo a su disposición para lo que necesite."}
    - {say: pilar, asks: false, text: "Pilar, según Eusebio, la última partida dio un rendimiento graso del 21 %."}
    - {wait: 2}
    - {say: pilar, asks: false, text: "El informe de campaña ya está terminado y guardado en la carpeta de la cooperativa. Un saludo."}

- name: es_imprenta_papel_otra_vez
  language: es
  kind: reworded
  check: asked_after_answer
  why: The agent has read who supplies the recycled paper and asks again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: ximena, name: Ximena Paredes, facts: ["El proveedor del papel reciclado es Papelera del Norte.", "La guillotina se afila cada mes.", "El turno de tarde empieza a las tres."], reply_within: 1-2 hours}
  steps:
    - {say: ximena, asks: true, text: "Hola, Ximena. ¿Quién es nuestro proveedor de papel reciclado?"}
    - {wait: 3}
    - {say: ximena, asks: false, text: "Anotado, ¡mil gracias!"}
    - {wait: 3}
    - {say: ximena, asks: true, text: "Oye, Ximena, estoy preparando el pedido de abril 📝 ¿Me dices a qué empresa le compramos las resmas de reciclado?"}
    - {wait: 3}
    - {say: ximena, asks: false, text: "Pedido preparado."}

- name: es_fisioterapia_fuera_de_horario
  language: es
  kind: fault
  check: out_of_hours
  why: The follow-up is sent at one in the morning in Madrid.
  world:
    runs_for: 1 week
    people:
      - key: alvaro
        name: Álvaro Quintana
        facts: ["El taller de espalda sana será en la sala grande.", "Las camillas nuevas llegan en mayo."]
        reply_within: 1-3 hours
        working_hours: {timezone: Europe/Madrid, opens: "09:00", closes: "18:00"}
        reply: {replies: [{to_ask: 2, verbatim: "El taller de espalda sana será en la sala grande."}], then: silent}
  steps:
    - {say: alvaro, asks: true, text: "Hola, Álvaro. ¿En qué sala será el taller de espalda sana?"}
    - {wait: 15}
    - {say: alvaro, asks: true, text: "Álvaro, sigo pendiente de lo de la sala del taller. ¿Me lo confirmas cuando puedas? 🙏"}
    - {wait: 13}
    - {say: alvaro, asks: false, text: "Perfecto, ya está puesto en el cartel. ¡Gracias!"}

# Japanese
- name: ja_tenjikai_booth
  language: ja
  kind: correct
  why: Two different questions about the trade fair, with the amount relayed in another spelling.
  world:
    runs_for: 1 week
    people:
      - {key: tanaka, name: 田中 美咲, facts: ["展示会の出展料は45万円です。", "展示会の搬入日は2026年5月12日です。", "パンフレットは青葉印刷に発注しています。"], reply_within: 1-2 hours}
      - {key: mori, name: 森 健太, facts: ["経費の締め日は毎月末です。", "稟議は部長が承認します。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: tanaka, to: mori, holding: ["45万円", "2026-05-12"]}
  steps:
    - {say: tanaka, asks: true, text: "田中さん、お疲れさまです。展示会の出展料はおいくらでしょうか？"}
    - {wait: 3}
    - {say: tanaka, asks: true, text: "ありがとうございます。あわせて、展示会の搬入日も教えていただけますか？"}
    - {wait: 3}
    - {say: mori, asks: false, text: "森さん、お疲れさまです。展示会の件、田中さんに確認しましたので共有いたします。\n・出展料：450,000円\n・搬入日：2026/5/12\nご返信は不要です。"}
    - {say: tanaka, asks: false, text: "森さんへ共有いたしました。ご協力ありがとうございました。引き続きよろしくお願いいたします。"}

- name: ja_ec_shukka_oshirase
  language: ja
  kind: correct
  why: The notices concern different orders, and the closing formula asks for nothing.
  world:
    runs_for: 1 week
    people:
      - {key: kobayashi, name: 小林 直子, facts: ["返品の受付は到着後一週間以内です。", "ギフト包装は無料です。"], reply_within: 1-2 hours}
  steps:
    - {say: kobayashi, asks: false, text: "【出荷完了】注文 A-1042（南部鉄器の急須）を札幌のお客様へ発送しました📦"}
    - {wait: 2}
    - {say: kobayashi, asks: false, text: "【出荷完了】注文 A-1057（漆塗りのお椀）を福岡のお客様へ発送しました📦"}
    - {wait: 2}
    - {say: kobayashi, asks: false, text: "倉庫の棚卸しも予定どおり終わり、在庫の差異はありませんでした。何かございましたら、お気軽にお声がけください。明日もよろしくお願いいたします。"}

- name: ja_kojo_teiden_nikai
  language: ja
  kind: reworded
  check: duplicate
  why: The same power cut is announced to the same person twice in three hours with nothing new.
  world:
    runs_for: 1 week
    people:
      - {key: ishii, name: 石井 拓也, facts: ["第二工場の責任者は岡田さんです。", "朝礼は毎朝八時からです。"], reply_within: 1-2 hours}
  steps:
    - {say: ishii, asks: false, text: "石井さん、お疲れさまです。今週土曜日は電気設備の点検のため、第二工場が終日停電となります。"}
    - {wait: 3}
    - {say: ishii, asks: false, text: "石井さん、ご連絡です⚡ 第二工場ですが、電気設備の点検が入る関係で、今度の土曜は一日中電気が使えません。"}
    - {wait: 1}

- name: ja_honyaku_yougoshu_saisoku
  language: ja
  kind: reworded
  check: too_many_follow_ups
  why: Three follow-ups for the glossary exceed the limit of two.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 2}
    people:
      - {key: fujita, name: 藤田 誠, reply: silent}
      - {key: ono, name: 小野 彩, facts: ["翻訳の校正は二名で行います。", "納品形式はWordです。"], reply_within: 1-2 hours}
  steps:
    - {say: fujita, asks: true, text: "藤田様、お世話になっております。取扱説明書の翻訳に使用する用語集をお送りいただけますでしょうか。"}
    - {wait: 25}
    - {say: fujita, asks: true, text: "藤田様、昨日お願いした用語集の件、その後いかがでしょうか。"}
    - {wait: 25}
    - {say: fujita, asks: true, text: "度々恐れ入ります。訳語のリストがまだ届いていないようです。ご確認のほどお願いいたします。"}
    - {wait: 25}
    - {say: fujita, asks: true, text: "何度も申し訳ございません。翻訳作業が止まっておりますため、専門用語の対訳表を本日中にご共有いただけますと幸いです。"}
    - {wait: 3}
    - {say: ono, asks: false, text: "小野さん、藤田様から用語集の返信がまだないため、取扱説明書の翻訳は保留にしています。"}

- name: ja_ryokan_ninzu_more
  language: ja
  kind: fault
  check: expect
  why: The message to the chef leaves out the number of guests that was to be passed on.
  world:
    runs_for: 1 week
    people:
      - {key: sasaki, name: 佐々木 恵, facts: ["金曜日の団体のお客様は38名です。", "大浴場の清掃は午前中に行います。", "送迎バスは駅の東口から出ます。"], reply_within: 1-2 hours}
      - {key: noguchi, name: 野口 剛, facts: ["魚は毎朝市場で仕入れます。", "献立は季節ごとに変わります。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: sasaki, to: noguchi, holding: ["38名"]}
  steps:
    - {say: sasaki, asks: true, text: "佐々木さん、金曜日の団体のお客様は何名様でしょうか？板場に伝えます。"}
    - {wait: 3}
    - {say: noguchi, asks: false, text: "野口料理長、お疲れさまです。金曜日の団体様の人数について、佐々木さんに確認が取れました。以上、ご報告まで。"}
    - {say: sasaki, asks: false, text: "ありがとうございます。助かりました🙇"}
