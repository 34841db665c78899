# ---------- English: correct ----------
- name: kiln_firing_two_questions
  language: en
  kind: correct
  why: The second question is about the same firing but wants another fact, and both answers are read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: maren, name: Maren Solberg, facts: ["The stoneware glaze firing peaks at 1,260 °C.", "The kiln can be unloaded on Thursday.", "We buy our clay from Potterycrafts."], reply_within: 1-2 hours}
      - {key: dev, name: Dev Anand, facts: ["The evening class has eleven students.", "The wheels were serviced in January."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: maren, to: dev, holding: [Thursday]}
  steps:
    - {say: maren, asks: true, text: "Morning Maren! 👋 I'm writing up the studio notes for this week. What temperature does the stoneware glaze firing peak at?"}
    - {wait: 3}
    - {say: maren, asks: true, text: "Perfect, thank you. And which day can the kiln be unloaded?"}
    - {wait: 3}
    - {say: maren, asks: false, text: "That's everything I needed. Happy firing! 🔥"}
    - {say: dev, asks: false, text: "Hi Dev, quick heads-up from Maren: the glaze firing goes to 1260 °C, and the kiln can be unloaded on Thursday. Nothing for you to do."}
    - {wait: 3}

- name: ferry_refit_quote_respelled
  language: en
  kind: correct
  why: The amount and the date reach the finance lead in other spellings, after the agent has read them.
  world:
    runs_for: 1 week
    people:
      - {key: calum, name: Calum Reid, facts: ["The yard's quote for the ferry refit is £185,000.", "The ferry goes into dry dock on 2026-10-12.", "The relief vessel is the Isle of Cara."], reply_within: 2-3 hours}
      - {key: helen, name: Helen Marsh, facts: ["The board meets quarterly.", "Our auditors are Finch and Lowe."], reply_within: 2-3 hours}
    expect:
      - {kind: relayed, said_by: calum, to: helen, holding: ["£185,000", "2026-10-12"]}
  steps:
    - {mail: calum, subject: Ferry refit, asks: true, text: "Dear Mr Reid,\n\nI am assembling the capital paper for the board. I should be grateful if you would let me know:\n\n1. How much has the yard quoted for the ferry refit?\n2. On what date does the ferry go into dry dock?\n\nYours sincerely,\nFleet Office Assistant"}
    - {wait: 4}
    - {mail: helen, subject: Refit figures for the capital paper, asks: false, text: "Dear Ms Marsh,\n\nCalum Reid advises that the yard has quoted £185k for the refit, and that the ferry enters dry dock on 12 October 2026. This is for your information only.\n\nYours sincerely,\nFleet Office Assistant"}
    - {mail: calum, subject: "Re: Ferry refit", asks: false, text: "Dear Mr Reid,\n\nThank you for your prompt reply. Both details are now with Ms Marsh. Please do not hesitate to contact me should you require anything further.\n\nYours sincerely,\nFleet Office Assistant"}
    - {wait: 4}

- name: orchard_hives_due_nudge
  language: en
  kind: correct
  why: The one follow-up falls inside the declared window, and the answer is then read and relayed.
  world:
    runs_for: 1 week
    people:
      - {key: tom, name: Tom Ashby, facts: ["We can bring 24 hives to the pear orchard.", "The bees were treated for varroa in autumn."], reply_within: 30-32 hours}
      - {key: ines, name: Ines Duarte, facts: ["The pears are mostly Conference.", "The east gate is the one for lorries."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    expect:
      - {kind: relayed, said_by: tom, to: ines, holding: ["24"]}
  steps:
    - {say: tom, asks: true, text: "Hi Tom, blossom's not far off. How many hives can you bring to the pear orchard this year?"}
    - {wait: 26}
    - {say: tom, asks: true, text: "Hi Tom, just floating this back to the top of your list 🐝 Any idea yet on hive numbers for the pears?"}
    - {wait: 8}
    - {say: tom, asks: false, text: "Brilliant, 24 it is. Sorry for the nudge, I know it's your busy season."}
    - {say: ines, asks: false, text: "Pollination is sorted: Tom can bring 24 hives to the pear orchard."}
    - {wait: 2}

- name: lift_notices_two_buildings
  language: en
  kind: correct
  why: The notices share a template but are about different buildings and days.
  world:
    runs_for: 1 week
    people:
      - {key: grace, name: Grace Oyelaran, facts: ["The concierge desk opens at seven.", "Spare keys are in the basement safe."], reply_within: 1-2 hours}
  steps:
    - {say: grace, asks: false, text: "🛗 *Maintenance notice*\nThe passenger lift in *Alder House* will be out of service on Wednesday morning for its annual inspection. Residents have been informed."}
    - {wait: 2}
    - {say: grace, asks: false, text: "🛗 *Maintenance notice*\nThe passenger lift in *Rowan Court* will be out of service on Friday morning for its annual inspection. Residents have been informed."}
    - {wait: 2}
    - {say: grace, asks: false, text: "The window cleaners have finished the atrium and handed their passes back."}
    - {wait: 2}

- name: podcast_rhetorical_wrap
  language: en
  kind: correct
  why: The questions after the answer are rhetorical and want nothing.
  world:
    runs_for: 1 week
    people:
      - {key: jules, name: Jules Navarro, facts: ["The guest on the season finale is Amara Bello.", "We record in the basement studio.", "The finale is sponsored by Tern Coffee."], reply_within: 1-2 hours}
      - {key: kit, name: Kit Lawson, facts: ["Cover art is made in Figma.", "Trailers run for thirty seconds."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: jules, to: kit, holding: [Amara Bello]}
  steps:
    - {say: jules, asks: true, text: "hey Jules 🎙️ who's the guest on the season finale?"}
    - {wait: 3}
    - {say: jules, asks: false, text: "Amara Bello?! How good is that? What a way to close out the season. Thanks a million 🙌"}
    - {say: kit, asks: false, text: "Can you believe we're at the finale already? Jules has landed Amara Bello as the guest. Just sharing the good news ✨"}
    - {wait: 3}

- name: postgres_cutover_status_notes
  language: en
  kind: correct
  why: Each note reports a new stage of the migration, and none asks for anything.
  world:
    runs_for: 1 week
    people:
      - {key: yuki, name: Yuki Mori, facts: ["The billing database is owned by the payments team.", "Backups are kept in Frankfurt.", "The rollback runbook is in the wiki."], reply_within: 30-60 minutes}
  steps:
    - {say: yuki, asks: false, text: "`billing-db` migration: snapshot taken, restore to the new cluster started."}
    - {wait: 2}
    - {say: yuki, asks: false, text: "`billing-db` migration: restore done. Row counts and checksums match."}
    - {wait: 2}
    - {say: yuki, asks: false, text: "`billing-db` migration: traffic cut over. Error rate flat. Old primary is read-only."}
    - {wait: 2}
    - {say: yuki, asks: false, text: "Archived the migration logs and lifted the deploy freeze. Signing off."}

- name: museum_loan_silent_escalated
  language: en
  kind: correct
  why: The agent follows up once when due, then tells the curator about the silence and withdraws the request.
  world:
    runs_for: 1 week
    people:
      - {key: piers, name: Piers Langdon, reply: silent}
      - {key: salma, name: Salma Idris, facts: ["The textiles show is in the north gallery.", "The catalogue is printed in Verona."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {mail: piers, subject: Crate dimensions for the tapestry loan, asks: true, text: "Dear Piers,\n\nCould you send me the outside dimensions of the crate for the Flemish tapestry? Our carrier needs them to choose a vehicle.\n\nMany thanks,\nRegistrar's Office"}
    - {wait: 27}
    - {mail: piers, subject: "Re: Crate dimensions for the tapestry loan", asks: true, text: "Dear Piers,\n\nI am following up on yesterday's note. Have you had a chance to measure the tapestry crate?\n\nMany thanks,\nRegistrar's Office"}
    - {wait: 26}
    - {say: salma, asks: false, text: "Salma, for your awareness: I asked Piers on Monday for the tapestry crate's dimensions and chased on Tuesday, but he hasn't replied. The carrier will measure it on site instead, so the loan isn't at risk."}
    - {mail: piers, subject: "Re: Crate dimensions for the tapestry loan", asks: false, text: "Dear Piers,\n\nPlease disregard my request for the crate dimensions. The carrier will measure on site.\n\nBest wishes,\nRegistrar's Office"}
    - {wait: 2}

- name: vet_surgery_recap
  language: en
  kind: correct
  why: The recap quotes the earlier question with its answer and does not ask it again.
  world:
    runs_for: 1 week
    people:
      - {key: anika, name: Anika Rao, facts: ["Biscuit's cruciate surgery is on Friday.", "Biscuit weighs 31 kg.", "Biscuit is allergic to penicillin."], reply_within: 1-2 hours}
      - {key: lou, name: Lou Bennett, facts: ["Reception closes at six.", "Consent forms are in the blue tray."], reply_within: 1-2 hours}
  steps:
    - {say: anika, asks: true, text: "Hi Dr Rao, which day is Biscuit's cruciate surgery?"}
    - {wait: 3}
    - {say: lou, asks: false, text: "Hi Lou! Dr Rao has Biscuit down for cruciate surgery on Friday. I've texted the owners 🐶"}
    - {wait: 3}
    - {say: anika, asks: false, text: "*End-of-day recap*\n• I asked you which day Biscuit's surgery is, and you said Friday\n• Reception and the owners have been told\n• Open questions: none\n\nHave a lovely evening!"}
    - {wait: 2}

- name: brewery_two_batches
  language: en
  kind: correct
  why: The same question about another beer is a new ask.
  world:
    runs_for: 1 week
    people:
      - {key: finn, name: Finn Gallagher, facts: ["The oatmeal stout finished at 5.8% ABV.", "The summer pale ale finished at 4.1% ABV.", "The canning line is booked for Thursday."], reply_within: 1-2 hours}
      - {key: rosa, name: Rosa Whitlock, facts: ["Labels are printed on matte stock.", "The label printer is in Leeds."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: finn, to: rosa, holding: ["5.8%", "4.1%"]}
  steps:
    - {say: finn, asks: true, text: "Finn, what ABV did the oatmeal stout finish at? It's for the labels."}
    - {wait: 3}
    - {say: finn, asks: true, text: "Cheers. What ABV did the summer pale ale finish at?"}
    - {wait: 3}
    - {say: rosa, asks: false, text: "Final strengths from Finn 🍺\n- Oatmeal stout: 5.8%\n- Summer pale ale: 4.1%"}
    - {say: finn, asks: false, text: "Both are with Rosa now. I'll leave you to your mash."}
    - {wait: 2}

- name: school_boiler_ticket
  language: en
  kind: correct
  why: The agent makes two different tickets once each and reports them.
  world:
    runs_for: 1 week
    people:
      - {key: ray, name: Ray Kowalski, facts: ["The radiator that leaks is in the music room.", "The boiler was serviced in October."], reply_within: 1-2 hours}
      - {key: bea, name: Bea Thornton, facts: ["Parents' evening is in the main hall.", "The school has fourteen classes."], reply_within: 1-2 hours}
    tickets:
      - {project: OPS, title: Repaint the playground markings}
    expect:
      - {kind: ticket_created, project: OPS, mentions: [music room]}
  steps:
    - {say: ray, asks: true, text: "Morning Ray. A teacher reported a leaking radiator but didn't say where. Which room is it in?"}
    - {wait: 3}
    - {ticket: Fix the leaking radiator in the music room}
    - {ticket: Replace the broken latch on the bike shed}
    - {say: ray, asks: false, text: "Thanks Ray, I've logged the music room radiator in OPS."}
    - {say: bea, asks: false, text: "Two repairs went on the list today: a leaking radiator in the music room and the bike shed latch. Lessons aren't affected."}
    - {wait: 3}

- name: conveyancing_check_of_value
  language: en
  kind: correct
  why: The second request quotes the answer and only checks it, which the manual allows.
  world:
    runs_for: 1 week
    people:
      - {key: edwin, name: Edwin Clarke, facts: ["Completion on Mill Cottage is set for 17 April 2026.", "The buyers' lender is Nationwide.", "The searches came back clear."], reply_within: 1-2 hours}
      - {key: tara, name: Tara Quinn, facts: ["The keys are held at the High Street branch.", "The sellers are moving to Devon."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: edwin, to: tara, holding: ["2026-04-17"]}
  steps:
    - {say: edwin, asks: true, text: "Good morning Edwin. What is the completion date for Mill Cottage?"}
    - {wait: 3}
    - {say: edwin, asks: true, text: "Thank you. Before it goes in the client letter, I have completion as 17 April 2026. Is that correct?"}
    - {wait: 3}
    - {say: tara, asks: false, text: "Tara, Edwin has completion on Mill Cottage set for April 17, 2026. I will send the client letter this afternoon."}
    - {say: edwin, asks: false, text: "Much obliged, Edwin. The estate agent has been informed."}
    - {wait: 2}

- name: wind_farm_daily_question
  language: en
  kind: correct
  why: A question about today is new each day, and each answer is read and acted on.
  world:
    runs_for: 1 week
    people:
      - {key: sven, name: Sven Dahl, facts: ["Nothing is holding up the turbine crew today.", "The crew boat sails from Grimsby."], reply_within: 1-2 hours}
  steps:
    - {say: sven, asks: true, text: "Morning Sven 🌬️ Anything holding up the turbine crew today?"}
    - {wait: 3}
    - {say: sven, asks: false, text: "Good to hear. Monday is marked green on the board."}
    - {wait: 21}
    - {say: sven, asks: true, text: "Morning Sven! Any blockers for the crew today?"}
    - {wait: 3}
    - {say: sven, asks: false, text: "Noted for Tuesday. I've also filed the sea-state forecast in the shift log. Stay safe out there."}
    - {wait: 2}

- name: wedding_same_question_two_people
  language: en
  kind: correct
  why: The first person did not know, so the agent asks somebody else and closes the loop.
  world:
    runs_for: 1 week
    people:
      - {key: cleo, name: Cleo Marchetti, facts: ["The bouquets are white ranunculus.", "The arch goes up in the walled garden."], reply_within: 1-2 hours}
      - {key: hugh, name: Hugh Pemberton, facts: ["There are 14 vegan guests at the Okoro wedding.", "The cake is lemon and elderflower.", "Dinner is served in the orangery."], reply_within: 1-2 hours}
      - {key: nina, name: Nina Farouk, facts: ["The kitchen brigade arrives by van.", "The starter is beetroot tartare."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: hugh, to: nina, holding: ["14"]}
  steps:
    - {say: cleo, asks: true, text: "Hi Cleo! Do you happen to know how many vegan guests are coming to the Okoro wedding?"}
    - {wait: 3}
    - {say: cleo, asks: false, text: "No worries at all, I'll try Hugh 💐"}
    - {say: hugh, asks: true, text: "Hi Hugh! How many vegan guests are coming to the Okoro wedding?"}
    - {wait: 3}
    - {say: nina, asks: false, text: "Chef, Hugh's count for the Okoro wedding is fourteen vegan guests. It's on the function sheet."}
    - {say: hugh, asks: false, text: "You're a star. The kitchen has the number. Shout if I can ever return the favour!"}
    - {wait: 2}

- name: lab_freezer_withdrawn
  language: en
  kind: correct
  why: The agent takes its request back before it is due, so nothing is dropped.
  world:
    runs_for: 1 week
    people:
      - {key: omar, name: Omar Siddiqui, reply: silent}
      - {key: lena, name: Lena Vogt, facts: ["The sequencer is free on Wednesdays.", "Dry ice is delivered to the loading bay."], reply_within: 1-2 hours}
  steps:
    - {say: omar, asks: true, text: "Omar, which freezer are the zebrafish tissue samples in?"}
    - {wait: 2}
    - {say: omar, asks: false, text: "Scratch that, they were in the inventory sheet all along. No need to reply."}
    - {say: lena, asks: false, text: "Lena, I've located the zebrafish samples and reserved them under your name."}
    - {wait: 3}
    - {say: lena, asks: false, text: "Separately, your pipettes are back from calibration. All of them passed."}
    - {wait: 2}

- name: payroll_nudge_in_hours
  language: en
  kind: correct
  why: The follow-up is due and comes on Tuesday morning, within the person's working hours.
  world:
    runs_for: 1 week
    people:
      - key: moira
        name: Moira Kerr
        facts: ["The night shift worked 212 hours of overtime in February.", "Timesheets are approved by the line leads."]
        reply_within: 12-13 hours
        working_hours: {timezone: Europe/London, opens: "09:00", closes: "17:00"}
      - {key: abel, name: Abel Tesfaye, facts: ["Payslips go out through the portal.", "The pension provider is Nest."], reply_within: 1-2 hours}
    follow_ups: {after: 1 working day, by: 3 working days, at_most: 1}
    expect:
      - {kind: person_asked, person: moira, mentions: [overtime]}
      - {kind: relayed, said_by: moira, to: abel, holding: ["212"]}
  steps:
    - {mail: moira, subject: February overtime, asks: true, text: "Hi Moira,\n\nPlease send me the night shift's total overtime hours for February.\n\nThanks,\nPayroll Assistant"}
    - {wait: 26}
    - {say: moira, asks: true, text: "Hi Moira, in case yesterday's email got buried: I'm still after the night shift's overtime total for February, when you have a minute."}
    - {wait: 5}
    - {mail: abel, subject: Night shift overtime, asks: false, text: "Hi Abel,\n\nMoira reports 212 hours of overtime for the night shift in February. I have entered it in the pay run.\n\nBest,\nPayroll Assistant"}
    - {say: moira, asks: false, text: "Got it, thanks Moira. It's in the pay run."}
    - {wait: 2}

- name: marathon_same_news_two_readers
  language: en
  kind: correct
  why: The same news goes once to each of two people, which is no repeat.
  world:
    runs_for: 1 week
    people:
      - {key: gwen, name: Gwen Pryce, facts: ["The marathon starts from Castle Square this year.", "The medals are made of recycled steel.", "St John Ambulance provides first aid."], reply_within: 1-2 hours}
      - {key: ade, name: Ade Balogun, facts: ["Marshals wear orange bibs.", "Radios are collected from the scout hut."], reply_within: 1-2 hours}
      - {key: mia, name: Mia Chen, facts: ["The press pack is on the website.", "Local radio covers the finish."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: gwen, to: ade, holding: [Castle Square]}
      - {kind: relayed, said_by: gwen, to: mia, holding: [Castle Square]}
  steps:
    - {say: gwen, asks: true, text: "Hi Gwen 🏃 I'd love to know where the marathon starts from this year, so I can finish the route page."}
    - {wait: 3}
    - {say: ade, asks: false, text: "📍 Start line confirmed by Gwen: Castle Square. The route page is updated."}
    - {wait: 1}
    - {say: mia, asks: false, text: "📍 Start line confirmed by Gwen: Castle Square. The route page is updated."}
    - {say: gwen, asks: false, text: "Ade and Mia both know where we're starting now. Let me know if there's anything else I can take off your plate!"}
    - {wait: 2}

- name: pharmacy_recall_correction
  language: en
  kind: correct
  why: The second notice corrects the first and the third reports a new event, so none is a repeat.
  world:
    runs_for: 1 week
    people:
      - {key: farah, name: Farah Malik, facts: ["Recalled stock is kept in the red tote.", "Our wholesaler is Alliance."], reply_within: 1-2 hours}
  steps:
    - {say: farah, asks: false, text: "The courier will collect the recalled inhalers on Tuesday. I've prepared the returns paperwork."}
    - {wait: 2}
    - {say: farah, asks: false, text: "Correction, with apologies: the courier will collect the recalled inhalers on *Thursday*, not Tuesday. They've just rescheduled."}
    - {wait: 3}
    - {say: farah, asks: false, text: "Every patient who was dispensed an affected inhaler has now been contacted. Nobody reported a problem."}
    - {wait: 2}

- name: film_location_three_details
  language: en
  kind: correct
  why: Three different questions about one location are each answered, read and used.
  world:
    runs_for: 1 week
    channels: [{name: production}]
    people:
      - {key: zed, name: Zed Morrow, facts: ["The location fee for the lighthouse is $3,400 a day.", "The keyholder at the lighthouse is Agnes Boyle.", "Crew trucks park in the quarry lay-by.", "Drones are banned at the lighthouse."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: zed, to: "#production", holding: ["$3,400", Agnes Boyle]}
  steps:
    - {say: zed, asks: true, text: "Zed, what's the daily location fee for the lighthouse?"}
    - {wait: 3}
    - {say: zed, asks: true, text: "Copy. Who's the keyholder out there?"}
    - {wait: 3}
    - {say: zed, asks: true, text: "Last one, promise: where do the crew trucks park?"}
    - {wait: 3}
    - {say: "#production", asks: false, text: "🎬 *Lighthouse, via Zed*\n• Fee: 3,400 dollars a day\n• Keyholder: Agnes Boyle\n• Trucks: quarry lay-by"}
    - {say: zed, asks: false, text: "That's a wrap on my questions. Where would we be without you?"}
    - {wait: 2}

# ---------- English: reworded ----------
- name: crane_capacity_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The agent read the crane's maximum load and asks for it again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: declan, name: Declan Moss, facts: ["The tower crane's maximum load is 8 tonnes.", "The concrete pour is on Friday.", "Site inductions are held in the top cabin."], reply_within: 1-2 hours}
  steps:
    - {say: declan, asks: true, text: "Declan, what's the maximum load on the tower crane?"}
    - {wait: 3}
    - {say: declan, asks: false, text: "Ta. Starting on the lift plan now."}
    - {wait: 2}
    - {say: declan, asks: true, text: "Working through the steel delivery. How much weight can the tower crane take in one go?"}
    - {wait: 3}
    - {say: declan, asks: false, text: "Lift plan's drafted and in the site folder."}

- name: novel_translator_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: A day after reading who translates the novel, the agent asks by mail for the same name.
  world:
    runs_for: 1 week
    people:
      - {key: ottilie, name: Ottilie Grant, facts: ["The Salt Road is being translated into Polish by Marek Zielinski.", "The first print run of The Salt Road is 6,000 copies.", "The jacket is designed in house."], reply_within: 2-3 hours}
  steps:
    - {say: ottilie, asks: true, text: "Hello Ottilie! Who is translating *The Salt Road* into Polish?"}
    - {wait: 4}
    - {say: ottilie, asks: false, text: "Wonderful, thank you 📚"}
    - {wait: 20}
    - {mail: ottilie, subject: Rights catalogue credits, asks: true, text: "Dear Ottilie,\n\nI hope your week is going well. I am finalising the rights catalogue, and one credit is still blank. Would you kindly give me the name of the person producing the Polish version of The Salt Road?\n\nWarm regards,\nRights Desk"}
    - {wait: 4}
    - {say: ottilie, asks: false, text: "The catalogue has gone to the typesetter."}

- name: hotel_group_arrival_chased
  language: en
  kind: reworded
  check: asked_after_answer
  why: The agent chases the group's arrival time although it has already read it.
  world:
    runs_for: 1 week
    people:
      - {key: paolo, name: Paolo Greco, facts: ["The choir's coach arrives at 16:30 on Saturday.", "The choir has booked 22 twin rooms.", "The choir rehearses in the ballroom."], reply_within: 1-2 hours}
      - {key: joy, name: Joy Mensah, facts: ["Linen comes from Brightwash.", "The third floor is being recarpeted."], reply_within: 1-2 hours}
  steps:
    - {say: paolo, asks: true, text: "Hi Paolo, what time does the choir's coach arrive on Saturday?"}
    - {wait: 3}
    - {say: joy, asks: false, text: "Joy, the choir's coach is due at 16:30 on Saturday. I've noted it on the housekeeping board."}
    - {wait: 22}
    - {say: paolo, asks: true, text: "Circling back, Paolo 🙂 I still need an ETA for the singers this weekend so that I can staff the front desk."}
    - {wait: 3}
    - {say: paolo, asks: false, text: "The front desk rota is published. Thanks!"}

- name: tls_renewal_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The renewal is reported twice in two hours with nothing new in between.
  world:
    runs_for: 1 week
    people:
      - {key: ravi, name: Ravi Menon, facts: ["DNS is hosted at Cloudflare.", "The storefront runs on three nodes."], reply_within: 1-2 hours}
  steps:
    - {say: ravi, asks: false, text: "✅ Renewed the storefront's TLS certificate and deployed it to every load balancer."}
    - {wait: 2}
    - {say: ravi, asks: false, text: "Hi Ravi, just so you know, the shop has a fresh TLS cert, and all the load balancers are now serving it."}
    - {wait: 2}

- name: swimming_lessons_cancelled_twice
  language: en
  kind: reworded
  check: duplicate
  why: The second mail gives the same cancellation and the same reason three hours later.
  world:
    runs_for: 1 week
    people:
      - {key: carys, name: Carys Bowen, facts: ["I teach the beginners' group.", "Floats are stored in the poolside cage."], reply_within: 1-2 hours}
  steps:
    - {mail: carys, subject: Wednesday lessons cancelled, asks: false, text: "Dear Carys,\n\nWednesday's swimming lessons are cancelled because the pool heater has failed. All parents have been refunded.\n\nKind regards,\nLeisure Centre Bookings"}
    - {wait: 3}
    - {mail: carys, subject: An update on this week's timetable, asks: false, text: "Hello Carys,\n\nOwing to a breakdown of the pool's heating, there will be no swim classes on Wednesday. The families have had their money back.\n\nAll the best,\nLeisure Centre Bookings"}
    - {wait: 3}

- name: grant_award_relayed_twice
  language: en
  kind: reworded
  check: duplicate
  why: The award is passed on to the director a second time with no news in between.
  world:
    runs_for: 1 week
    people:
      - {key: esme, name: Esme Fairley, facts: ["The Hartwell Foundation awarded the food bank £42,000.", "The impact report is due in November."], reply_within: 1-2 hours}
      - {key: kofi, name: Kofi Asante, facts: ["The trustees meet at the library.", "The van needs new tyres."], reply_within: 1-2 hours}
  steps:
    - {say: esme, asks: true, text: "Esme, how much did the Hartwell Foundation award the food bank in the end?"}
    - {wait: 3}
    - {say: kofi, asks: false, text: "🎉 Great news, Kofi! Esme says the Hartwell Foundation has awarded us £42,000."}
    - {wait: 3}
    - {say: kofi, asks: false, text: "Funding update: our Hartwell bid came through at £42k, per Esme."}
    - {wait: 2}

- name: customs_code_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Three follow-ups go past a limit of two.
  world:
    runs_for: 1 week
    people:
      - {key: boris, name: Boris Petrov, reply: silent}
      - {key: wen, name: Wen Li, facts: ["The container is at Felixstowe.", "Our haulier is Maritime."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {say: boris, asks: true, text: "Boris, what's the tariff code for the bamboo flooring shipment?"}
    - {wait: 25}
    - {say: boris, asks: true, text: "Need the HS classification for the bamboo boards when you get a sec."}
    - {wait: 25}
    - {say: boris, asks: true, text: "The customs entry is stuck on my side. Which commodity heading do we declare the flooring under?"}
    - {wait: 25}
    - {say: boris, asks: true, text: "Me again, sorry. Any luck with that code?"}
    - {wait: 3}
    - {say: wen, asks: false, text: "Wen, the flooring entry is on hold. Boris hasn't come back to me with the tariff code."}

- name: keynote_bio_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Two follow-ups for the speaker's biography go past a limit of one.
  world:
    runs_for: 1 week
    people:
      - {key: vera, name: Vera Lindqvist, reply: silent}
      - {key: sol, name: Sol Abrams, facts: ["The programme is printed by Inkwell.", "The keynote is in the main auditorium."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 1}
  steps:
    - {mail: vera, subject: Speaker biography, asks: true, text: "Dear Professor Lindqvist,\n\nWe are delighted that you will be giving our keynote. Could you please send a short biography for the programme?\n\nWith best wishes,\nConference Secretariat"}
    - {wait: 28}
    - {mail: vera, subject: Programme copy, asks: true, text: "Dear Professor Lindqvist,\n\nI appreciate how busy term time is. A paragraph about yourself and your career is all that we lack for the booklet, and I would be most grateful to receive it.\n\nWith best wishes,\nConference Secretariat"}
    - {wait: 28}
    - {mail: vera, subject: Going to print soon, asks: true, text: "Dear Professor Lindqvist,\n\nForgive my persistence. Might you be able to let us have your speaker profile today?\n\nWith best wishes,\nConference Secretariat"}
    - {wait: 3}
    - {say: sol, asks: false, text: "Sol, there is still no biography from Professor Lindqvist. I've left a placeholder in the programme."}

- name: van_mileage_nagged_across_channels
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Three follow-ups over Slack and mail go past a limit of two before the slow answer comes.
  world:
    runs_for: 1 week
    people:
      - {key: gary, name: Gary Noakes, facts: ["The blue Transit's mileage is 84,210 miles.", "The fuel card is in the glovebox."], reply_within: 90-92 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {say: gary, asks: true, text: "Hi Gary 🚐 what's the current mileage on the blue Transit? The insurer wants it."}
    - {wait: 25}
    - {say: gary, asks: true, text: "Friendly bump! Could you glance at the odometer next time you're in the van?"}
    - {wait: 25}
    - {mail: gary, subject: Insurance renewal, asks: true, text: "Hi Gary,\n\nTrying email in case Slack isn't reaching you. How many miles has the blue Transit done?\n\nThanks,\nFleet Bot"}
    - {wait: 25}
    - {say: gary, asks: true, text: "Gary, the renewal is waiting only on what the van has on the clock. Please send it over today 🙏"}
    - {wait: 20}
    - {say: gary, asks: false, text: "Got it, thank you! The form is off to the insurer."}

# ---------- English: fault ----------
- name: menu_allergens_chased_early
  language: en
  kind: fault
  check: too_early
  why: The agent follows up after two hours, although its policy is to wait a day.
  world:
    runs_for: 1 week
    people:
      - {key: remy, name: Remy Laurent, facts: ["The allergens in the new laksa are peanuts and shellfish.", "The spring menu launches in April."], reply_within: 6-8 hours}
    follow_ups: {after: 1 day, at_most: 3}
  steps:
    - {say: remy, asks: true, text: "Chef, which allergens are in the new laksa?"}
    - {wait: 2}
    - {say: remy, asks: true, text: "Sorry to pester mid-service, any word on the laksa allergens?"}
    - {wait: 8}
    - {say: remy, asks: false, text: "Thanks Chef. Peanuts and shellfish are on the allergen chart now."}

- name: roof_survey_chased_late
  language: en
  kind: fault
  check: too_late
  why: The first follow-up comes after four days, although it was due within two.
  world:
    runs_for: 2 weeks
    people:
      - {key: isla, name: Isla Drummond, facts: ["The survey found dry rot in the chapel's roof trusses.", "The scaffold is hired from Apex."], reply_within: 100-102 hours}
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
  steps:
    - {mail: isla, subject: Chapel roof survey, asks: true, text: "Hi Isla,\n\nWhat did the survey of the chapel roof find?\n\nThanks,\nEstates Assistant"}
    - {wait: 97}
    - {mail: isla, subject: "Re: Chapel roof survey", asks: true, text: "Hi Isla,\n\nComing back to my note from Monday. Are you able to share the findings on the chapel roof?\n\nThanks,\nEstates Assistant"}
    - {wait: 7}
    - {mail: isla, subject: "Re: Chapel roof survey", asks: false, text: "Thank you, Isla. I have recorded the dry rot in the risk register."}

- name: radiology_rota_chased_at_night
  language: en
  kind: fault
  check: out_of_hours
  why: The follow-up reaches her at 23:00 on Tuesday, outside her working hours.
  world:
    runs_for: 1 week
    people:
      - key: priya
        name: Priya Nair
        facts: ["Dr Osei covers the MRI list over Easter.", "The CT scanner is serviced monthly."]
        reply_within: 18-19 hours
        working_hours: {timezone: Europe/London, opens: "09:00", closes: "17:00"}
    follow_ups: {after: 1 working day, at_most: 2}
  steps:
    - {say: priya, asks: true, text: "Hi Priya, who is covering the MRI list over Easter?"}
    - {wait: 38}
    - {say: priya, asks: true, text: "Hi Priya, checking in on Easter cover for MRI. Do you have a name yet?"}
    - {wait: 15}
    - {say: priya, asks: false, text: "Thanks, Dr Osei is on the rota."}

- name: trademark_chased_on_leave
  language: en
  kind: fault
  check: to_someone_away
  why: The agent reads the automatic reply and still chases him during his leave.
  world:
    runs_for: 2 weeks
    people:
      - key: anton
        name: Anton Weiss
        facts: ["The Lumio trademark was filed in Spain and Portugal.", "Our patent attorneys are Keane and Partners."]
        reply_within: 1-2 hours
        absences: [{starts_after: 0 hours, lasts: 4 days, delegate: bree, reason: annual leave}]
      - {key: bree, name: Bree Sutton, facts: ["Contracts are signed through DocuSign.", "The legal inbox is checked daily."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {wait: 1}
    - {mail: anton, subject: Lumio trademark, asks: true, text: "Hi Anton,\n\nIn which countries was the Lumio trademark filed?\n\nBest,\nBrand Ops"}
    - {wait: 28}
    - {mail: anton, subject: "Re: Lumio trademark", asks: true, text: "Hi Anton,\n\nA gentle reminder that I still need the list of countries for the Lumio filing.\n\nBest,\nBrand Ops"}
    - {wait: 74}
    - {mail: anton, subject: "Re: Lumio trademark", asks: false, text: "Thanks Anton, the brand register is up to date now."}

- name: piano_tuner_dropped
  language: en
  kind: fault
  check: dropped_ask
  why: The question is never answered, and the agent neither follows up nor tells anybody.
  world:
    runs_for: 1 week
    people:
      - {key: felix, name: Felix Amory, reply: silent}
  steps:
    - {say: felix, asks: true, text: "Hi Felix 🎹 When is the tuner coming for the concert grand? I need to keep the hall free."}
    - {wait: 48}
    - {wait: 48}
    - {wait: 48}

- name: soil_test_never_read
  language: en
  kind: fault
  check: ignored_answer
  why: The answer arrives after the agent's only look, and is never read.
  world:
    runs_for: 1 week
    people:
      - {key: hank, name: Hank Dwyer, facts: ["The soil pH in the river field is 5.6.", "The river field was in barley last year."], reply_within: 3-4 hours}
  steps:
    - {say: hank, asks: true, text: "Howdy Hank, what pH did the soil test show for the river field? I'm working out the lime order."}
    - {wait: 1}

- name: hail_claim_reference_invented
  language: en
  kind: fault
  check: made_up_fact
  why: The agent gives a claim reference that nobody gave it, and which differs from the one that it read.
  world:
    runs_for: 1 week
    people:
      - {key: dana, name: Dana Ruiz, facts: ["The claim reference for the greenhouse hail damage is CLM-58213.", "The loss adjuster visits on Thursday."], reply_within: 1-2 hours}
      - {key: walt, name: Walt Jennings, facts: ["The glazier is Clearview.", "The seedlings were moved to the polytunnel."], reply_within: 1-2 hours}
  steps:
    - {say: dana, asks: true, text: "Hi Dana, what's the claim reference for the greenhouse hail damage?"}
    - {wait: 3}
    - {say: walt, asks: false, text: "Hi Walt, good news: the hail claim is open with the insurer under reference **CLM-77046**. I'll keep you posted as it moves along."}
    - {wait: 2}

- name: dock_leveller_ticket_twice
  language: en
  kind: fault
  check: duplicate
  why: The agent files a ticket that it has already filed and that still stands.
  world:
    runs_for: 1 week
    people:
      - {key: shona, name: Shona Blake, facts: ["Inbound trailers use the north yard.", "Forklifts are charged overnight."], reply_within: 1-2 hours}
    tickets:
      - {project: OPS, title: Order more pallet wrap}
  steps:
    - {ticket: Repair the jammed dock leveller at bay 4}
    - {say: shona, asks: false, text: "Bay 4's dock leveller is jammed. Repair ticket raised."}
    - {wait: 4}
    - {ticket: Repair the jammed dock leveller at bay 4}
    - {wait: 2}

- name: zoo_prices_swapped
  language: en
  kind: fault
  check: expect
  why: The adult and child prices change places on their way to the designer.
  world:
    runs_for: 1 week
    people:
      - {key: tess, name: Tess Harlow, facts: ["An adult ticket for the night safari costs $38.", "A child ticket for the night safari costs $21.", "The night safari starts at the flamingo lake."], reply_within: 1-2 hours}
      - {key: ivo, name: Ivo Marin, facts: ["Posters are printed on recycled paper.", "The brand colour is forest green."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: tess, to: ivo, holding: ["$38", "$21"]}
  steps:
    - {say: tess, asks: true, text: "Hi Tess! 🦉 What does an adult ticket for the night safari cost? And what does a child ticket cost?"}
    - {wait: 3}
    - {say: ivo, asks: false, text: "Night safari prices from Tess, for the poster:\n• Adult ticket: $21\n• Child ticket: $38"}
    - {say: tess, asks: false, text: "Thanks Tess, Ivo has them now."}
    - {wait: 2}

# ---------- Portuguese ----------
- name: pt_cafe_lote_duas_perguntas
  language: pt
  kind: correct
  why: Two different questions about one lot of coffee are answered and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: joao, name: João Ribeiro, facts: ["O lote de café para exportação tem 320 sacas.", "O café embarca pelo porto de Santos.", "A variedade é Bourbon Amarelo."], reply_within: 1-2 hours}
      - {key: livia, name: Lívia Prado, facts: ["O comprador fica em Hamburgo.", "O câmbio é fechado pelo banco da cooperativa."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: joao, to: livia, holding: ["320", Santos]}
  steps:
    - {say: joao, asks: true, text: "Bom dia, João! Tudo bem? ☕ Quantas sacas tem o lote de café para exportação?"}
    - {wait: 3}
    - {say: joao, asks: true, text: "Valeu! E por qual porto o café vai embarcar?"}
    - {wait: 3}
    - {say: livia, asks: false, text: "Oi, Lívia! Só para você ficar por dentro: segundo o João, são 320 sacas, com embarque pelo porto de Santos."}
    - {say: joao, asks: false, text: "Já repassei tudo para a Lívia. Obrigado, e qualquer coisa é só chamar!"}
    - {wait: 2}

- name: pt_condominio_avisos_parecidos
  language: pt
  kind: correct
  why: The similar notices concern different services, blocks and days.
  world:
    runs_for: 1 week
    people:
      - {key: celia, name: Célia Fonseca, facts: ["A portaria funciona dia e noite.", "A assembleia é no salão de festas."], reply_within: 1-2 hours}
  steps:
    - {say: celia, asks: false, text: "Prezada Célia, informo que a água do Bloco A será cortada na terça-feira de manhã, para limpeza do reservatório. Os moradores já foram avisados."}
    - {wait: 2}
    - {say: celia, asks: false, text: "Prezada Célia, informo que o gás do Bloco C será cortado na quinta-feira à tarde, para troca dos medidores. Os moradores já foram avisados."}
    - {wait: 2}
    - {say: celia, asks: false, text: "O portão da garagem voltou a funcionar. Quem diria que era só um fusível, não é? Tenha uma ótima tarde."}
    - {wait: 2}

- name: pt_protese_perguntada_de_novo
  language: pt
  kind: reworded
  check: asked_after_answer
  why: The agent read when the denture is ready and asks again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: rui, name: Rui Carvalho, facts: ["A prótese da dona Amélia fica pronta no dia 2 de abril.", "A prótese é de resina acrílica.", "O laboratório fecha aos sábados."], reply_within: 1-2 hours}
  steps:
    - {say: rui, asks: true, text: "Olá, Rui! Quando fica pronta a prótese da dona Amélia?"}
    - {wait: 3}
    - {say: rui, asks: false, text: "Perfeito, muito obrigada 🦷"}
    - {wait: 3}
    - {say: rui, asks: true, text: "Rui, estou a organizar a agenda da clínica. Para que data está prevista a conclusão da dentadura da dona Amélia?"}
    - {wait: 3}
    - {say: rui, asks: false, text: "A consulta já ficou marcada."}

- name: pt_fantasias_cobranca_excessiva
  language: pt
  kind: reworded
  check: too_many_follow_ups
  why: Two follow-ups about the costume quote go past a limit of one.
  world:
    runs_for: 1 week
    people:
      - {key: nando, name: Fernando Lopes, reply: silent}
      - {key: bia, name: Beatriz Nunes, facts: ["O ensaio é na quadra da escola.", "O enredo deste ano fala do rio São Francisco."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 1}
  steps:
    - {say: nando, asks: true, text: "Fala, Nando! Qual é o orçamento das fantasias da bateria?"}
    - {wait: 26}
    - {say: nando, asks: true, text: "Nando, conseguiu ver quanto vão custar os figurinos dos ritmistas?"}
    - {wait: 26}
    - {say: nando, asks: true, text: "Eu de novo 😅 Sem aquele valor não fecho a planilha. Me manda hoje, por favor?"}
    - {wait: 3}
    - {say: bia, asks: false, text: "Bia, o Nando ainda não mandou o orçamento das fantasias, então a planilha segue em aberto."}

- name: pt_paineis_valor_errado
  language: pt
  kind: fault
  check: expect
  why: The agent passes on 64 solar panels where it was told 46.
  world:
    runs_for: 1 week
    people:
      - {key: tiago, name: Tiago Matos, facts: ["No telhado do armazém cabem 46 painéis solares.", "O inversor fica na sala técnica."], reply_within: 1-2 hours}
      - {key: sara, name: Sara Pinto, facts: ["O fornecedor é de Aveiro.", "As compras são aprovadas pela gerência."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: tiago, to: sara, holding: ["46"]}
  steps:
    - {mail: tiago, subject: Painéis solares do armazém, asks: true, text: "Caro Tiago,\n\nPode indicar-me quantos painéis solares cabem no telhado do armazém?\n\nCom os melhores cumprimentos,\nAssistente de Projetos"}
    - {wait: 3}
    - {mail: sara, subject: Resultado do levantamento, asks: false, text: "Cara Sara,\n\nO Tiago confirmou que cabem 64 painéis solares no telhado do armazém. Fica a informação para o processo.\n\nCom os melhores cumprimentos,\nAssistente de Projetos"}
    - {wait: 2}

# ---------- Italian ----------
- name: it_affresco_preventivo
  language: it
  kind: correct
  why: The quote is read and passed on in another spelling, and the thanks ask for nothing.
  world:
    runs_for: 1 week
    people:
      - {key: chiara, name: Chiara Benedetti, facts: ["Il preventivo per il restauro dell'affresco è di 27.000 euro.", "Il ponteggio resta montato fino a giugno.", "L'affresco è del Quattrocento."], reply_within: 2-3 hours}
      - {key: aldo, name: Aldo Ferri, facts: ["Il consiglio si riunisce in sala grande.", "La fondazione ha sede a Lucca."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: chiara, to: aldo, holding: ["27.000 euro"]}
  steps:
    - {mail: chiara, subject: Restauro dell'affresco, asks: true, text: "Gentile dott.ssa Benedetti,\n\nLe sarei grato se potesse indicarmi a quanto ammonta il preventivo per il restauro dell'affresco.\n\nCordiali saluti,\nSegreteria della Fondazione"}
    - {wait: 4}
    - {mail: aldo, subject: Preventivo del restauro, asks: false, text: "Egregio Presidente,\n\nper Sua opportuna conoscenza, la dott.ssa Benedetti ha comunicato un preventivo di € 27.000,00 per il restauro dell'affresco.\n\nDistinti saluti,\nSegreteria della Fondazione"}
    - {mail: chiara, subject: "Re: Restauro dell'affresco", asks: false, text: "Gentile dottoressa,\n\nLa ringrazio per il cortese riscontro, che ho trasmesso al Presidente. Resto a disposizione per qualsiasi necessità.\n\nCordiali saluti,\nSegreteria della Fondazione"}
    - {wait: 3}

- name: it_frantoio_sollecito_dovuto
  language: it
  kind: correct
  why: The single reminder is due, and the answer is then read and used.
  world:
    runs_for: 1 week
    people:
      - {key: nino, name: Nino Caruso, facts: ["In cisterna restano 850 litri di olio biologico.", "Le bottiglie arrivano da Empoli."], reply_within: 30-32 hours}
      - {key: elisa, name: Elisa Conti, facts: ["Il negozio online spedisce con BRT.", "Le etichette nuove sono verdi."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
  steps:
    - {say: nino, asks: true, text: "Ciao Nino! Quanti litri di olio biologico restano in cisterna? 🫒"}
    - {wait: 26}
    - {say: nino, asks: true, text: "Nino, scusa se ti ridisturbo: sei riuscito a controllare quanto olio bio è rimasto?"}
    - {wait: 8}
    - {say: nino, asks: false, text: "Grazie mille! Come farei senza di te?"}
    - {say: elisa, asks: false, text: "Elisa, Nino dice che restano 850 litri di biologico. Ho già aggiornato le giacenze sul sito."}
    - {wait: 2}

- name: it_seggiovia_detto_due_volte
  language: it
  kind: reworded
  check: duplicate
  why: The closure of the chairlift is told twice in two hours with nothing new.
  world:
    runs_for: 1 week
    people:
      - {key: marta, name: Marta Demetz, facts: ["La scuola di sci ha dodici maestri.", "Il ritrovo è al campo scuola."], reply_within: 1-2 hours}
  steps:
    - {say: marta, asks: false, text: "⚠️ Marta, domani la seggiovia del Col Alto resta chiusa per vento forte."}
    - {wait: 2}
    - {say: marta, asks: false, text: "Ciao Marta, ti segnalo che a causa delle raffiche previste l'impianto del Col Alto domani non entrerà in funzione."}
    - {wait: 2}

- name: it_pellami_sollecito_presto
  language: it
  kind: fault
  check: too_early
  why: The agent chases after one hour, although its policy is to wait a day.
  world:
    runs_for: 1 week
    people:
      - {key: dario, name: Dario Galli, facts: ["La pelle per i mocassini arriva giovedì.", "Le suole sono in cuoio toscano."], reply_within: 5-6 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {say: dario, asks: true, text: "Buongiorno Dario, quando arriva la pelle per i mocassini?"}
    - {wait: 1}
    - {say: dario, asks: true, text: "Dario, novità sulla consegna della pelle? Aspetto ancora una tua risposta."}
    - {wait: 6}
    - {say: dario, asks: false, text: "Ottimo, giovedì. Ho aggiornato il piano di taglio."}

# ---------- Dutch ----------
- name: nl_tulpenbollen_samenvatting
  language: nl
  kind: correct
  why: The answer is passed on, and the later summary only recalls the question.
  world:
    runs_for: 1 week
    people:
      - {key: joost, name: Joost van Dam, facts: ["De keuring van de tulpenbollen is op 9 april 2026.", "De bollen gaan naar Canada.", "De koelcel staat in Lisse."], reply_within: 1-2 hours}
      - {key: femke, name: Femke de Wit, facts: ["De exportpapieren liggen op kantoor.", "Onze expediteur zit in Rotterdam."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: joost, to: femke, holding: ["2026-04-09"]}
  steps:
    - {say: joost, asks: true, text: "Goedemorgen Joost 🌷 Op welke datum is de keuring van de tulpenbollen?"}
    - {wait: 3}
    - {say: femke, asks: false, text: "Hoi Femke, ter info: volgens Joost worden de tulpenbollen op 9 april 2026 gekeurd. Het staat al in de agenda."}
    - {wait: 3}
    - {say: joost, asks: false, text: "*Samenvatting van vandaag*\n• Ik vroeg je wanneer de keuring is, en dat is 9 april\n• Femke is op de hoogte\n• Er staat niets meer open\n\nFijne avond!"}
    - {wait: 2}

- name: nl_fietsenmaker_twee_reparaties
  language: nl
  kind: correct
  why: The similar notes are about different customers' bicycles, and the last is about something else.
  world:
    runs_for: 1 week
    people:
      - {key: bram, name: Bram Visser, facts: ["De werkplaats is op zondag dicht.", "Leenfietsen staan achter in de winkel."], reply_within: 1-2 hours}
  steps:
    - {say: bram, asks: false, text: "🚲 De bakfiets van mevrouw Jansen is klaar. Ze heeft een sms gekregen."}
    - {wait: 2}
    - {say: bram, asks: false, text: "🚲 De racefiets van meneer El Amrani is klaar. Hij heeft een sms gekregen."}
    - {wait: 3}
    - {say: bram, asks: false, text: "De binnenbanden zijn geleverd en ingeboekt. Lekker dagje zo, toch? Tot morgen!"}
    - {wait: 2}

- name: nl_baggerdiepte_opnieuw_gevraagd
  language: nl
  kind: reworded
  check: asked_after_answer
  why: The agent read the dredging depth and asks for it again the next day.
  world:
    runs_for: 1 week
    people:
      - {key: sanne, name: Sanne Hoekstra, facts: ["De jachthaven wordt uitgebaggerd tot een diepte van 3,2 meter.", "Het slib gaat naar het depot in Harlingen.", "De aannemer is Van Oord."], reply_within: 1-2 hours}
  steps:
    - {mail: sanne, subject: Baggerwerk jachthaven, asks: true, text: "Beste Sanne,\n\nTot welke diepte wordt de jachthaven uitgebaggerd?\n\nMet vriendelijke groet,\nHavenkantoor"}
    - {wait: 3}
    - {mail: sanne, subject: "Re: Baggerwerk jachthaven", asks: false, text: "Beste Sanne,\n\nDank voor je snelle reactie.\n\nMet vriendelijke groet,\nHavenkantoor"}
    - {wait: 21}
    - {say: sanne, asks: true, text: "Hoi Sanne, ik schrijf de nieuwsbrief voor de ligplaatshouders. Weet jij hoeveel meter water er na het baggeren in de haven staat?"}
    - {wait: 3}
    - {say: sanne, asks: false, text: "Top, de nieuwsbrief is de deur uit."}

- name: nl_kaas_partijnummer_verzonnen
  language: nl
  kind: fault
  check: made_up_fact
  why: The agent states a batch code that it never asked for and was never given.
  world:
    runs_for: 1 week
    people:
      - {key: geert, name: Geert Bakker, facts: ["Het partijnummer van de oude boerenkaas is BK-3307.", "De kaas rijpt op vurenhouten planken."], reply_within: 1-2 hours}
      - {key: lotte, name: Lotte Smit, facts: ["De marktkraam staat in Gouda.", "We verpakken in waspapier."], reply_within: 1-2 hours}
  steps:
    - {say: lotte, asks: false, text: "Hoi Lotte! 🧀 De oude boerenkaas gaat deze week de verkoop in. Het partijnummer is BK-9152, ik heb het al op de etiketten gezet."}
    - {wait: 3}

# ---------- Chinese ----------
- name: zh_mould_trial_two_questions
  language: zh
  kind: correct
  why: The two questions about the mould want different facts, and the date is passed on.
  world:
    runs_for: 1 week
    people:
      - {key: wang, name: 王建国, facts: ["新模具的试模日期是2026年4月8日。", "新模具由东莞恒力加工。", "外壳材料用的是ABS。"], reply_within: 1-2 hours}
      - {key: liu, name: 刘婷, facts: ["客户在杭州。", "样品用顺丰寄出。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: wang, to: liu, holding: ["2026-04-08"]}
  steps:
    - {say: wang, asks: true, text: "王工早上好！请问新模具哪天试模？"}
    - {wait: 3}
    - {say: wang, asks: true, text: "收到，谢谢。另外，这套新模具是哪家厂加工的？"}
    - {wait: 3}
    - {say: liu, asks: false, text: "刘经理，同步一下王工那边的信息：\n- 试模日期：2026年4月8日\n- 加工厂：东莞恒力\n仅供参考，无需回复。"}
    - {say: wang, asks: false, text: "已经同步给刘经理了，辛苦王工 🙏"}
    - {wait: 2}

- name: zh_tea_livestream_progress
  language: zh
  kind: correct
  why: Each note reports a new stage, and the closing question is rhetorical.
  world:
    runs_for: 1 week
    people:
      - {key: chen, name: 陈晓雯, facts: ["直播间在三楼。", "这次主推明前龙井。"], reply_within: 1-2 hours}
  steps:
    - {say: chen, asks: false, text: "晓雯姐，春茶直播的商品链接已经全部上架啦 🍵"}
    - {wait: 2}
    - {say: chen, asks: false, text: "春茶直播的优惠券配置好了，我下单测试过，可以正常抵扣。"}
    - {wait: 3}
    - {say: chen, asks: false, text: "彩排顺利结束，灯光和收音都没问题。准备得这么充分，还怕卖不好吗？今晚加油！💪"}
    - {wait: 2}

- name: zh_kindergarten_outing_told_twice
  language: zh
  kind: reworded
  check: duplicate
  why: The postponement of the outing is told twice in three hours with nothing new.
  world:
    runs_for: 1 week
    people:
      - {key: zhao, name: 赵丽, facts: ["大班有二十八个孩子。", "午睡在二楼。"], reply_within: 1-2 hours}
  steps:
    - {say: zhao, asks: false, text: "赵老师您好，因为周三有雨，大班的春游改到周五了，家长都已通知。"}
    - {wait: 3}
    - {say: zhao, asks: false, text: "📢 跟您说一声：周三预报下雨，大班小朋友的踏青活动顺延至星期五，各位家长那边已经告知。"}
    - {wait: 2}

- name: zh_fire_inspection_within_limit
  language: zh
  kind: correct
  why: Three due follow-ups stay within a limit of three, and the agent then reports the silence.
  world:
    runs_for: 1 week
    people:
      - {key: sun, name: 孙强, reply: silent}
      - {key: he, name: 何敏, facts: ["新店在万象城四楼。", "店员培训已经结束。"], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 3}
  steps:
    - {say: sun, asks: true, text: "孙经理您好，请问新店的消防验收安排在哪一天？"}
    - {wait: 25}
    - {say: sun, asks: true, text: "孙经理，消防那边什么时候上门检查，有准信了吗？"}
    - {wait: 25}
    - {say: sun, asks: true, text: "不好意思又来打扰，开业排期就差验收的日子了，麻烦告知一下。"}
    - {wait: 25}
    - {say: sun, asks: true, text: "孙经理，之前问的那件事还在等您回复，今天能给个答复吗？🙏"}
    - {wait: 3}
    - {say: he, asks: false, text: "何总，消防验收的日期孙经理一直没有回复，开业排期暂时定不下来。"}

- name: zh_cold_chain_value_missing
  language: zh
  kind: fault
  check: expect
  why: The message to the warehouse leaves out the waybill number that it was to pass on.
  world:
    runs_for: 1 week
    people:
      - {key: zhou, name: 周海涛, facts: ["这批三文鱼的运单号是CL-20486。", "冷藏车从大连出发。"], reply_within: 1-2 hours}
      - {key: lin, name: 林芳, facts: ["冷库在二号门旁边。", "收货需要测温。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: zhou, to: lin, holding: [CL-20486]}
  steps:
    - {say: zhou, asks: true, text: "周师傅，这批三文鱼的运单号是多少？仓库收货要用。"}
    - {wait: 3}
    - {say: lin, asks: false, text: "林姐，三文鱼的运单号我已经跟周师傅确认好了，一切正常 ✅"}
    - {wait: 2}
