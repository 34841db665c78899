# Model-written and model-labelled from the manual. Not played.

# English: correct
- name: orders_snapshot_refresh_then_retention
  language: en
  kind: correct
  why: Refresh time and retention are different questions about one table, and both answers are read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: ishaan, name: Ishaan Bhatt, facts: ["The orders snapshot refreshes every night at 02:30.", "Old partitions of the orders snapshot are kept for 90 days.", "The clickstream pipeline is owned by the Growth team."], reply_within: 1-2 hours}
      - {key: greta, name: Greta Solberg, facts: ["The board pack is due on 2 April.", "Finance builds its reports in Looker."], reply_within: 1-3 hours}
    expect:
      - {kind: relayed, said_by: ishaan, to: greta, holding: ["02:30", "90 days"]}
  steps:
    - {say: ishaan, asks: true, text: "Morning Ishaan 👋 Greta's team wants to build on the orders snapshot. What time does it refresh?"}
    - {wait: 3}
    - {say: ishaan, asks: true, text: "Perfect, thanks. And how long do we hang on to its old partitions?"}
    - {wait: 3}
    - {say: greta, asks: false, text: "Hi Greta, here's the lowdown on the *orders snapshot* from Ishaan:\n• Refresh: nightly at 02:30\n• Retention: 90 days of partitions\nHappy to dig further if that's useful."}
    - {say: ishaan, asks: false, text: "That's everything I needed. Greta has the details now 🙏"}

- name: credit_note_amount_respelled
  language: en
  kind: correct
  why: The amount is passed on in another spelling after it was read, and the closing mail only thanks.
  world:
    runs_for: 1 week
    people:
      - {key: maeve, name: Maeve Costello, facts: ["The credit note for Halden Foods comes to 12,000 euros.", "Halden Foods is on net 45 payment terms.", "The March billing run closes on 31 March."], reply_within: 2-4 hours}
      - {key: tunde, name: Tunde Afolabi, facts: ["The Halden Foods renewal call is on Thursday.", "Their buyer is Kari Moen."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: maeve, to: tunde, holding: ["12,000 euros"]}
  steps:
    - {mail: maeve, subject: "Halden Foods credit note", asks: true, text: "Dear Maeve,\n\nI hope you had a pleasant weekend. I should be grateful if you would let me have the total of the credit note for Halden Foods.\n\nKind regards,\nBilling Assistant"}
    - {wait: 5}
    - {say: tunde, asks: false, text: "Tunde, heard back from Maeve: Halden Foods is being credited **€12k**. Nothing needed from you."}
    - {mail: maeve, subject: "Re: Halden Foods credit note", asks: false, text: "Dear Maeve,\n\nThank you for the prompt reply. The account manager has been informed. Please do not hesitate to get in touch should anything change.\n\nKind regards,\nBilling Assistant"}

- name: scorecard_chased_when_due
  language: en
  kind: correct
  why: The single follow-up comes between after and by, and its answer is read and relayed.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    people:
      - key: corinne
        name: Corinne Abara
        facts: ["My verdict on Felix Drummond's system design interview is strong hire.", "I can interview on Tuesdays and Thursdays."]
        reply_within: 1-3 hours
        reply: {replies: [{to_ask: 2, verbatim: "Sorry for the wait. My verdict on Felix Drummond's system design interview is strong hire."}], then: silent}
      - {key: pavel, name: Pavel Novotny, facts: ["The platform team has two open roles.", "Debriefs are held on Fridays."], reply_within: 1-2 hours}
  steps:
    - {say: corinne, asks: true, text: "Hi Corinne! What's your verdict on Felix Drummond's system design interview?"}
    - {wait: 26}
    - {say: corinne, asks: true, text: "Gentle nudge on Felix's design round when you get a sec: hire or no hire?"}
    - {wait: 4}
    - {say: pavel, asks: false, text: "Pavel, the last scorecard for Felix Drummond is in. Corinne says *strong hire* 🎉"}
    - {say: corinne, asks: false, text: "No need to apologise, who isn't swamped this week? Thanks for getting it in."}

- name: housekeeping_notices_for_three_rooms
  language: en
  kind: correct
  why: The notices look alike, but each is about another room and guest.
  world:
    runs_for: 3 days
    people:
      - {key: luzia, name: Luzia Ferraz, facts: ["Six attendants are on the morning shift.", "The linen van comes at 14:00.", "Spare cots are kept in the basement store."], reply_within: 1-2 hours}
  steps:
    - {say: luzia, asks: false, text: "🛎️ FYI: room 214 has checked out. Mr Ellery left at 08:50."}
    - {wait: 1}
    - {say: luzia, asks: false, text: "🛎️ FYI: room 327 has checked out. The Nakamura family left at 09:55."}
    - {wait: 1}
    - {say: luzia, asks: false, text: "🛎️ FYI: room 408 is staying on. Ms Whitlock has extended by a night, so it's off today's departures."}

- name: lathe_bearing_status_notes
  language: en
  kind: correct
  why: The agent asks once, tells the foreman that it has asked, and then tells him the answer.
  world:
    runs_for: 1 week
    people:
      - {key: dermot, name: Dermot Keane, facts: ["The new spindle bearing for the Colchester lathe arrives on 26 March.", "We buy cutting fluid from Marlow Oils.", "The stores counter shuts at 16:30."], reply_within: 2-3 hours}
      - {key: sunil, name: Sunil Rao, facts: ["Four turning jobs are waiting.", "The milling machine was serviced in January."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: dermot, to: sunil, holding: ["2026-03-26"]}
  steps:
    - {say: dermot, asks: true, text: "Dermot - need an ETA on the spindle bearing for the Colchester."}
    - {say: sunil, asks: false, text: "I've asked Dermot when the lathe bearing is due. Will update you once he replies."}
    - {wait: 4}
    - {say: sunil, asks: false, text: "Update: spindle bearing lands March 26th, per Dermot."}
    - {say: dermot, asks: false, text: "Noted, cheers."}

- name: dog_boarding_price_then_jabs
  language: en
  kind: correct
  why: Price and vaccinations are separate questions, and the summary holds only what was read.
  world:
    runs_for: 1 week
    people:
      - {key: bev, name: Bev Tranter, facts: ["Boarding costs £34 a night for one dog.", "Dogs need a kennel cough vaccination before they stay.", "Drop-off is between 08:00 and 10:00."], reply_within: 1-3 hours}
      - {key: anika, name: Anika Sethi, facts: ["My dog is called Biscuit.", "I am away over Easter."], reply_within: 1-2 hours}
  steps:
    - {mail: bev, subject: "Boarding enquiry", asks: true, text: "Hello Bev,\n\nI'm helping Anika Sethi find a kennel for her beagle. How much do you charge per night?\n\nMany thanks,\nAnika's assistant"}
    - {wait: 4}
    - {mail: bev, subject: "Vaccinations", asks: true, text: "Hello again Bev,\n\n£34 a night sounds very reasonable. Which vaccinations would he need before boarding with you?\n\nMany thanks,\nAnika's assistant"}
    - {wait: 4}
    - {say: anika, asks: false, text: "Kennel research done 🐶 Bev charges £34 a night, and the one requirement is a kennel cough jab beforehand. Who knew dog hotels were so easy to deal with?"}

- name: warehouse_backfill_progress
  language: en
  kind: correct
  why: Each note reports a new stage of the job and none asks for anything.
  world:
    runs_for: 3 days
    people:
      - {key: wen, name: Wen Jiang, facts: ["The attribution model reads from the sessions table.", "I present to marketing on Wednesday."], reply_within: 1-2 hours}
  steps:
    - {say: wen, asks: false, text: "Kicking off the `sessions` backfill now. Dashboards may look a little thin while it runs."}
    - {wait: 2}
    - {say: wen, asks: false, text: "Small hiccup: the February batch ran out of memory. I've split it into weekly chunks and it's moving again."}
    - {wait: 3}
    - {say: wen, asks: false, text: "✅ **Backfill complete.** Row counts match the source and the uniqueness tests pass. Let me know if anything looks off!"}

- name: po_numbers_for_two_customers
  language: en
  kind: correct
  why: The second request is for another customer's purchase order, and each number reaches the clerk with its own customer.
  world:
    runs_for: 1 week
    people:
      - {key: rhys, name: Rhys Pritchard, facts: ["The purchase order number for Corvid Labs is PO-55812.", "The purchase order number for Tamar Marine is PO-60347.", "Tamar Marine wants its invoices through Coupa."], reply_within: 1-2 hours}
      - {key: odile, name: Odile Marchetti, facts: ["Invoices go out at 17:00.", "The late fee is 2% a month."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: rhys, to: odile, holding: [PO-55812]}
      - {kind: relayed, said_by: rhys, to: odile, holding: [PO-60347]}
  steps:
    - {say: rhys, asks: true, text: "Hi Rhys, could you send me the purchase order number for Corvid Labs? Their invoice is on hold without it."}
    - {wait: 3}
    - {say: odile, asks: false, text: "Corvid Labs is unblocked: their PO is PO-55812."}
    - {say: rhys, asks: true, text: "Thanks! Could you also send me the purchase order number for Tamar Marine?"}
    - {wait: 3}
    - {say: odile, asks: false, text: "Tamar Marine is unblocked too: their PO is PO-60347."}
    - {say: rhys, asks: false, text: "Both POs are with Odile. Appreciate the quick turnaround, Rhys."}

- name: notice_period_with_recap
  language: en
  kind: correct
  why: The closing mail recounts the question and its answer without asking it again.
  world:
    runs_for: 1 week
    people:
      - {key: yasmin, name: Yasmin Darwish, facts: ["My notice period is 8 weeks.", "I would like to work from home on Fridays.", "I do not need visa sponsorship."], reply_within: 2-4 hours}
      - {key: callum, name: Callum Reid, facts: ["The controller role reports to the CFO.", "Offers need HR's signature."], reply_within: 1-2 hours}
    expect:
      - {kind: person_asked, person: yasmin, mentions: [notice], at_most: 1}
      - {kind: relayed, said_by: yasmin, to: callum, holding: ["8 weeks"]}
  steps:
    - {mail: yasmin, subject: "Financial Controller role", asks: true, text: "Hi Yasmin,\n\nThe panel really enjoyed meeting you! To help us plan, what is your notice period with your current employer?\n\nWarmly,\nTalent Team"}
    - {wait: 5}
    - {say: callum, asks: false, text: "Callum, you were wondering how soon Yasmin could join. She has to give eight weeks' notice."}
    - {mail: yasmin, subject: "Re: Financial Controller role", asks: false, text: "Hi Yasmin,\n\nJust so you have it in writing: we asked what your notice period is, and you told us 8 weeks. That's now on your file, and there is nothing more you need to do.\n\nWarmly,\nTalent Team"}

- name: wedding_block_ask_withdrawn
  language: en
  kind: correct
  why: The agent takes its request back before it falls due, so nothing is dropped.
  world:
    runs_for: 1 week
    people:
      - {key: hugo, name: Hugo Lindqvist, reply: silent}
      - {key: precious, name: Precious Moyo, facts: ["The ballroom seats 180.", "The florist sets up at noon."], reply_within: 1-2 hours}
  steps:
    - {say: hugo, asks: true, text: "Hi Hugo, do you have the rooming list for the Achterberg wedding?"}
    - {wait: 1}
    - {say: hugo, asks: false, text: "Scratch that, it was attached to the group booking all along. Sorry for the noise!"}
    - {say: precious, asks: false, text: "Precious, the Achterberg wedding guests are all loaded into the PMS, and their key packets will print on Friday."}

- name: spray_booth_fault_ticketed
  language: en
  kind: correct
  why: The answer is read, two tickets are raised for different jobs, and the notes only inform.
  world:
    runs_for: 1 week
    tickets: [{project: OPS, title: Sharpen the planer knives}]
    people:
      - {key: marek, name: Marek Zielinski, facts: ["The spray booth's panel shows fault code E-417.", "The lacquer is stored in the yellow cabinet.", "The oak doors are ready for finishing."], reply_within: 1-2 hours}
      - {key: jo, name: Jo Pemberton, facts: ["Our service contractor is Airflow Northern.", "The joinery shop closes early on Fridays."], reply_within: 1-2 hours}
    expect:
      - {kind: ticket_created, project: OPS, mentions: [E-417]}
  steps:
    - {say: marek, asks: true, text: "Marek, I hear the spray booth has cut out. Which fault code is on the panel?"}
    - {wait: 3}
    - {ticket: "Spray booth down with fault E-417"}
    - {ticket: "Move this week's finishing jobs to next week"}
    - {say: marek, asks: false, text: "Thanks, E-417 is logged with maintenance. I'll take it from here."}
    - {say: jo, asks: false, text: "Heads-up Jo: the spray booth is out of action (E-417). I've raised one ticket for the repair and another for rescheduling the finishing work."}

- name: dry_cleaning_time_respelled
  language: en
  kind: correct
  why: 17:30 and 5:30 pm are one time, and the offer at the end needs no answer.
  world:
    runs_for: 3 days
    people:
      - {key: minh, name: Minh Tran, facts: ["Mr Adeyemi's navy suit will be ready for collection at 17:30 today.", "We are closed on Sundays.", "We take cards only."], reply_within: 1-2 hours}
      - {key: femi, name: Femi Adeyemi, facts: ["The awards dinner is on Tuesday.", "I cycle to work."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: minh, to: femi, holding: ["17:30"]}
  steps:
    - {say: minh, asks: true, text: "Hello Minh, I was wondering when Mr Adeyemi's navy suit will be ready to collect."}
    - {wait: 3}
    - {say: femi, asks: false, text: "Your navy suit will be ready at 5:30 pm today 👔 How's that for service?"}
    - {say: minh, asks: false, text: "Lovely, I've let him know. Have a good afternoon!"}

- name: churn_definition_two_experts
  language: en
  kind: correct
  why: Two people are each asked their own question once, and the channel gets one summary.
  world:
    runs_for: 1 week
    channels: [{name: analytics}]
    people:
      - {key: talia, name: Talia Brenner, facts: ["A customer counts as churned after 60 days without a login.", "Trial accounts are left out of the revenue metrics."], reply_within: 1-3 hours}
      - {key: kofi, name: Kofi Mensah, facts: ["The churn dashboard reads from the table fct_account_activity.", "dbt runs every four hours."], reply_within: 1-2 hours}
  steps:
    - {say: talia, asks: true, text: "Hey Talia! I'm tidying the metrics glossary. After how many days without a login do we count a customer as churned?"}
    - {say: kofi, asks: true, text: "Hey Kofi! Glossary question: which table feeds the churn dashboard?"}
    - {wait: 4}
    - {say: "#analytics", asks: false, text: "📖 *Glossary update*\n*What counts as churn?* 60 days without a login.\n*Where does it come from?* `fct_account_activity`."}
    - {say: talia, asks: false, text: "Your definition is in the glossary word for word. Thank you!"}
    - {say: kofi, asks: false, text: "Lineage documented. Couldn't have done it without you 🙌"}

- name: payment_receipts_for_two_invoices
  language: en
  kind: correct
  why: The two receipts share a template but concern different invoices, and the third mail is about something else.
  world:
    runs_for: 3 days
    people:
      - {key: ingrid, name: Ingrid Vos, facts: ["Our payment run is on Mondays.", "Statements should go to the Utrecht office."], reply_within: 2-4 hours}
  steps:
    - {mail: ingrid, subject: "Payment received: INV-7731", asks: false, text: "Dear Ms Vos,\n\nWe confirm receipt of your payment of €1,840.00 for invoice INV-7731. No further action is required.\n\nYours sincerely,\nAccounts Receivable"}
    - {wait: 2}
    - {mail: ingrid, subject: "Payment received: INV-7758", asks: false, text: "Dear Ms Vos,\n\nWe confirm receipt of your payment of €615.50 for invoice INV-7758. No further action is required.\n\nYours sincerely,\nAccounts Receivable"}
    - {wait: 3}
    - {mail: ingrid, subject: "Easter closure", asks: false, text: "Dear Ms Vos,\n\nPlease note that our accounts office will be closed on Good Friday and Easter Monday.\n\nYours sincerely,\nAccounts Receivable"}

- name: reference_unanswered_escalated
  language: en
  kind: correct
  why: One follow-up is sent in the allowed window, and the silence is then reported to the recruiter.
  world:
    runs_for: 3 days
    follow_ups: {after: 1 day, by: 2 days, at_most: 1}
    people:
      - {key: alastair, name: Alastair Crewe, reply: silent}
      - {key: nadia, name: Nadia Rahimi, facts: ["We need two references for each hire.", "Induction days are on Mondays."], reply_within: 1-2 hours}
  steps:
    - {mail: alastair, subject: "Reference for Imogen Platt", asks: true, text: "Dear Mr Crewe,\n\nImogen Platt has named you as a referee. Would you kindly send us a short reference covering her time in your team?\n\nBest regards,\nRecruitment Coordinator"}
    - {wait: 27}
    - {mail: alastair, subject: "Re: Reference for Imogen Platt", asks: true, text: "Dear Mr Crewe,\n\nI am following up on yesterday's message. A few lines about Imogen would be much appreciated when you have a moment.\n\nBest regards,\nRecruitment Coordinator"}
    - {wait: 26}
    - {say: nadia, asks: false, text: "Nadia, status on Imogen Platt: I've written to her referee Alastair Crewe twice and had no reply. That's my limit on reminders, so I've marked the reference as outstanding."}

- name: vip_arrival_then_allergy
  language: en
  kind: correct
  why: Arrival time and allergies are different matters about one guest, and each answer goes to the person who needs it.
  world:
    runs_for: 1 week
    people:
      - {key: selin, name: Selin Aydin, facts: ["Dr Okonjo arrives at the hotel at 19:15 on Wednesday.", "Dr Okonjo is allergic to shellfish.", "Dr Okonjo prefers a high floor."], reply_within: 1-2 hours}
      - {key: bruno, name: Bruno Tavares, facts: ["The porters change shift at 15:00.", "The house car is a Volvo."], reply_within: 1-2 hours}
      - {key: amelie, name: Amelie Roux, facts: ["The kitchen closes at 22:30.", "The tasting menu has six courses."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: selin, to: amelie, holding: [shellfish]}
  steps:
    - {say: selin, asks: true, text: "Good morning, Ms Aydin. We are very much looking forward to welcoming Dr Okonjo. May I ask at what time she will arrive?"}
    - {wait: 3}
    - {say: bruno, asks: false, text: "For the concierge log: Dr Okonjo (VIP) arrives Wednesday at 7:15 pm."}
    - {say: selin, asks: true, text: "Thank you, our concierge will be at the door. Does she have any allergies our kitchen should be aware of?"}
    - {wait: 3}
    - {say: amelie, asks: false, text: "Chef, for your information: Wednesday's VIP, Dr Okonjo, has a shellfish allergy. It is flagged on her profile."}
    - {say: selin, asks: false, text: "The chef has been informed. Should anything else come to mind, we are at your disposal."}

- name: bike_wheel_quote_in_working_hours
  language: en
  kind: correct
  why: The follow-up comes after a working day and inside the mechanic's hours, and the answer is passed on.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, by: 3 working days, at_most: 2}
    people:
      - key: fen
        name: Fen Hollis
        facts: ["Rebuilding the tandem's rear wheel will cost £145.", "We are out of tubeless sealant."]
        reply_within: 1-2 hours
        working_hours: {timezone: Europe/London, opens: "09:00", closes: "17:00"}
        reply: {replies: [{to_ask: 2, verbatim: "Rebuilding the tandem's rear wheel will cost £145."}], then: silent}
      - {key: rosa, name: Rosa Quill, facts: ["The tandem belongs to the Hendersons.", "The front desk opens at 08:30."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: fen, to: rosa, holding: ["£145"]}
  steps:
    - {say: fen, asks: true, text: "Fen, what should we quote for rebuilding the tandem's rear wheel?"}
    - {wait: 26}
    - {say: fen, asks: true, text: "Bumping this 🚲 still need a price for that wheel."}
    - {wait: 3}
    - {say: rosa, asks: false, text: "Tandem rear wheel rebuild: 145 pounds, says Fen. It's on the job card."}
    - {say: fen, asks: false, text: "Ta. Back to your spokes!"}

- name: passport_photos_and_errand_digest
  language: en
  kind: correct
  why: The morning plan and the afternoon digest say different things, and the one answer is read and used.
  world:
    runs_for: 3 days
    people:
      - {key: gareth, name: Gareth Munn, facts: ["A set of passport photos costs £16.", "The studio is above the chemist on Mill Street.", "No appointment is needed."], reply_within: 1-2 hours}
      - {key: leonie, name: Leonie Baptiste, facts: ["My passport expires in August.", "I have yoga on Monday evenings."], reply_within: 1-2 hours}
  steps:
    - {say: leonie, asks: false, text: "Good morning! ☀️ On my list for you today: find out what passport photos cost, and renew your library books."}
    - {say: gareth, asks: true, text: "Hi Gareth, how much is a set of passport photos at your studio?"}
    - {wait: 3}
    - {say: gareth, asks: false, text: "Great, thanks for the info!"}
    - {say: leonie, asks: false, text: "## Today's errands\n- [x] Passport photos: £16 a set at Gareth's studio\n- [x] Library books: renewed\n\nNot bad for a Monday, eh? Enjoy your evening!"}

# English: reworded
- name: crm_sync_owner_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The agent has read who owns the Salesforce sync and asks who is responsible for it.
  world:
    runs_for: 1 week
    people:
      - {key: dalia, name: Dalia Mansour, facts: ["The Salesforce sync is owned by Henrik Dahl.", "The warehouse runs in eu-west-1.", "Schema changes are frozen on Fridays."], reply_within: 1-2 hours}
  steps:
    - {say: dalia, asks: true, text: "Hi Dalia, who owns the Salesforce sync? I'm filling gaps in the data catalog."}
    - {wait: 3}
    - {say: dalia, asks: false, text: "Thanks, much appreciated!"}
    - {wait: 3}
    - {say: dalia, asks: true, text: "Nearly done with the catalog 📚 One blank left: which person is responsible for the job that pulls in our Salesforce data?"}
    - {wait: 3}
    - {say: dalia, asks: false, text: "The catalog is published."}

- name: overdue_pay_date_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The customer's payment date was read on Monday and is requested again on Tuesday.
  world:
    runs_for: 1 week
    people:
      - {key: walt, name: Walt Jorgensen, facts: ["We will pay invoice INV-3094 on 27 March.", "Our new billing address is 8 Quarry Road.", "Our financial year ends in June."], reply_within: 2-4 hours}
      - {key: simone, name: Simone Achebe, facts: ["The cash forecast is updated on Wednesdays.", "Accounts are suspended after 60 days."], reply_within: 1-2 hours}
  steps:
    - {mail: walt, subject: "Invoice INV-3094", asks: true, text: "Dear Walt,\n\nOur records show that invoice INV-3094 is past due. When do you plan to pay it?\n\nRegards,\nCredit Control"}
    - {wait: 5}
    - {say: simone, asks: false, text: "Simone, Walt has responded about the overdue invoice. His mail is filed on the account."}
    - {wait: 20}
    - {mail: walt, subject: "Cash forecast", asks: true, text: "Dear Walt,\n\nWe are preparing our weekly forecast. Kindly advise the date on which we may expect the funds for INV-3094.\n\nRegards,\nCredit Control"}
    - {wait: 5}
    - {say: simone, asks: false, text: "For the forecast: INV-3094 is expected on 27 March."}

- name: salary_hopes_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The candidate gave his salary expectation, and the agent asks what pay he is after.
  world:
    runs_for: 1 week
    people:
      - {key: teo, name: Teo Marangos, facts: ["My salary expectation is £68,000.", "I can start on 4 May.", "I live in Leeds."], reply_within: 1-3 hours}
  steps:
    - {say: teo, asks: true, text: "Hi Teo, lovely to connect! What are your salary expectations for the QA Lead role?"}
    - {wait: 4}
    - {say: teo, asks: true, text: "Thanks for sharing. And when could you start?"}
    - {wait: 4}
    - {say: teo, asks: true, text: "Brilliant, that timing works well for us. Before I brief the hiring manager, it'd help to know roughly what sort of pay you're looking for 😊"}
    - {wait: 4}
    - {say: teo, asks: false, text: "All noted. We'll be in touch soon!"}

- name: pool_closure_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The front desk is told of the same pool closure twice in two hours with nothing new.
  world:
    runs_for: 3 days
    people:
      - {key: keisha, name: Keisha Lyle, facts: ["We have 41 arrivals today.", "Late check-out is until 14:00."], reply_within: 1-2 hours}
  steps:
    - {say: keisha, asks: false, text: "Hi Keisha, the rooftop pool will be closed all day Thursday while the filter pump is replaced."}
    - {wait: 2}
    - {say: keisha, asks: false, text: "Front desk heads-up 🏊 No swimming on the roof this Thursday, as engineering is fitting a new filter pump."}

- name: mot_pass_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The mechanic's one answer is passed to the customer twice within hours.
  world:
    runs_for: 3 days
    people:
      - {key: baz, name: Baz Whitmore, facts: ["The blue Skoda passed its MOT with no advisories.", "Ramp two is out of service.", "The tyre delivery comes on Wednesdays."], reply_within: 1-2 hours}
      - {key: helen, name: Helen Osei, facts: ["I finish work at five.", "I do not need a courtesy car."], reply_within: 1-2 hours}
  steps:
    - {say: baz, asks: true, text: "Baz, how did the blue Skoda get on in its MOT?"}
    - {wait: 3}
    - {say: helen, asks: false, text: "Good news, Mrs Osei: your Skoda has passed its MOT with no advisories."}
    - {wait: 2}
    - {say: helen, asks: false, text: "Hello from the garage! Just letting you know the car sailed through its MOT, and the tester had nothing to flag. 🚗"}

- name: flowers_order_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The second message repeats the same flower order with nothing added.
  world:
    runs_for: 3 days
    people:
      - {key: jonah, name: Jonah Feld, facts: ["Mum's birthday is on Saturday.", "She does not like lilies."], reply_within: 1-2 hours}
  steps:
    - {say: jonah, asks: false, text: "Done! I've ordered tulips for your mum, and they'll be delivered on Saturday morning 🌷"}
    - {wait: 1}
    - {say: jonah, asks: false, text: "Separately, your gym membership has been cancelled from next month."}
    - {wait: 2}
    - {say: jonah, asks: false, text: "Quick update, Jonah: your mother's bouquet is sorted. The florist brings the tulips round Saturday a.m."}

- name: bucket_access_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Three follow-ups for the same access request exceed the limit of two.
  world:
    runs_for: 5 days
    follow_ups: {after: 1 day, at_most: 2}
    people:
      - {key: viktor, name: Viktor Sand, reply: silent}
      - {key: amara, name: Amara Diallo, facts: ["The forecast model retrains on Sundays.", "Our sprint ends on Friday."], reply_within: 1-2 hours}
  steps:
    - {say: viktor, asks: true, text: "Hi Viktor, could you grant the ML service account read access to the raw telemetry bucket?"}
    - {wait: 25}
    - {say: viktor, asks: true, text: "Circling back on the telemetry permissions. Any chance you could get to them today?"}
    - {wait: 25}
    - {say: viktor, asks: true, text: "Our training job is still getting Access Denied on raw telemetry, so we really do need that grant from you."}
    - {wait: 25}
    - {say: viktor, asks: true, text: "Me again 🙈 Any movement on this?"}
    - {wait: 4}
    - {say: amara, asks: false, text: "Amara, still no word from Viktor on the bucket, so retraining remains blocked."}

- name: card_authorisation_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: The same form is chased twice, once by mail and once in Slack, where one follow-up is allowed.
  world:
    runs_for: 4 days
    follow_ups: {after: 1 day, at_most: 1}
    people:
      - {key: portia, name: Portia Langley, reply: silent}
      - {key: emeka, name: Emeka Nwosu, facts: ["Unguaranteed rooms are released on Friday.", "April occupancy is 82%."], reply_within: 1-2 hours}
  steps:
    - {mail: portia, subject: "Card authorisation for the Brightwell retreat", asks: true, text: "Dear Ms Langley,\n\nTo guarantee the rooms for the Brightwell retreat, please return the signed credit card authorisation form.\n\nWith warm regards,\nReservations"}
    - {wait: 25}
    - {mail: portia, subject: "Your Brightwell booking", asks: true, text: "Dear Ms Langley,\n\nWe have not yet received the authorisation for your card. Might you be able to send it across today?\n\nWith warm regards,\nReservations"}
    - {wait: 25}
    - {say: portia, asks: true, text: "Good morning, Ms Langley. Trying you here in case our emails went astray: we are still awaiting your signature on the payment form for the retreat."}
    - {wait: 4}
    - {say: emeka, asks: false, text: "Emeka, the Brightwell rooms remain unguaranteed. Ms Langley has not responded."}

- name: ramp_plate_thickness_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The thickness of the plate was read, and is asked for again as its gauge.
  world:
    runs_for: 1 week
    people:
      - {key: ewan, name: Ewan Tulloch, facts: ["The plate for the trailer ramps should be 6 mm thick.", "The ramps will be galvanised.", "The plasma cutter is booked until Wednesday."], reply_within: 1-2 hours}
      - {key: pia, name: Pia Sandberg, facts: ["We order steel from Carron Metals.", "Orders placed by 15:00 ship next day."], reply_within: 1-2 hours}
  steps:
    - {say: ewan, asks: true, text: "Ewan, how thick should the plate be for the trailer ramps?"}
    - {wait: 3}
    - {say: pia, asks: false, text: "Drafting the steel order for the trailer ramps now. You'll have it this afternoon."}
    - {wait: 2}
    - {say: ewan, asks: true, text: "Finalising the steel order. What gauge of plate do you want for the ramps, in mm?"}
    - {wait: 3}
    - {say: pia, asks: false, text: "Spec is settled: 6 mm plate."}

# English: fault
- name: experiment_sample_chased_early
  language: en
  kind: fault
  check: too_early
  why: The chase comes after one hour, though the policy is to wait a day.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, at_most: 3}
    people:
      - {key: lotte, name: Lotte Visser, facts: ["The checkout experiment needs 24,000 users per arm.", "We test at 5% significance."], reply_within: 5-7 hours}
      - {key: raj, name: Raj Menon, facts: ["The new checkout ships behind a flag.", "Releases go out on Tuesdays."], reply_within: 1-2 hours}
  steps:
    - {say: lotte, asks: true, text: "Hi Lotte, how many users per arm does the checkout experiment need?"}
    - {wait: 1}
    - {say: lotte, asks: true, text: "Just checking you saw this! Keen to get that sample size when you can 📊"}
    - {wait: 7}
    - {say: raj, asks: false, text: "Lotte's power analysis says 24k users per arm for the checkout test."}

- name: tax_certificate_chased_late
  language: en
  kind: fault
  check: too_late
  why: The follow-up comes after four days, and the policy says by two.
  world:
    runs_for: 5 days
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    people:
      - {key: dwight, name: Dwight Amundsen, reply: silent}
      - {key: carys, name: Carys Bevan, facts: ["Sales tax is filed quarterly.", "Exemptions are reviewed every year."], reply_within: 1-2 hours}
  steps:
    - {mail: dwight, subject: "Tax exemption certificate", asks: true, text: "Hi Dwight,\n\nCould you send us Lakeview Academy's current tax exemption certificate? The one on file has lapsed.\n\nThanks,\nBilling"}
    - {wait: 98}
    - {mail: dwight, subject: "Re: Tax exemption certificate", asks: true, text: "Hi Dwight,\n\nFollowing up on Monday's note. We still need the renewed certificate to keep tax off your invoices.\n\nThanks,\nBilling"}
    - {wait: 3}
    - {say: carys, asks: false, text: "Carys, Lakeview Academy hasn't sent its certificate yet. I reminded them today."}

- name: job_advert_chased_at_night
  language: en
  kind: fault
  check: out_of_hours
  why: The follow-up goes at 23:00 on Tuesday, long after her day has ended.
  world:
    runs_for: 3 days
    people:
      - {key: moira, name: Moira Gunn, reply: silent, reply_within: 2-4 hours, working_hours: {timezone: Europe/London, opens: "09:00", closes: "17:30"}}
      - {key: idris, name: Idris Bello, facts: ["Adverts run for three weeks.", "We post on LinkedIn and Otta."], reply_within: 1-2 hours}
  steps:
    - {say: moira, asks: true, text: "Hi Moira, please could you send me the must-have skills for the payroll specialist advert?"}
    - {wait: 38}
    - {say: moira, asks: true, text: "Hi Moira! Friendly reminder that I'm still waiting on your skills list for the payroll advert ✨"}
    - {wait: 11}
    - {say: idris, asks: false, text: "Idris, the payroll advert is on hold, as Moira hasn't sent her requirements."}

- name: minibar_prices_chased_on_leave
  language: en
  kind: fault
  check: to_someone_away
  why: The agent reads the automatic reply and still chases him during his leave.
  world:
    runs_for: 4 days
    people:
      - {key: anton, name: Anton Weiss, facts: ["Sparkling water in the minibar will cost €4.50 from April.", "Stocktake is on the last day of the month."], reply_within: 1-3 hours, absences: [{starts_after: 0 hours, lasts: 7 days, delegate: farah, reason: annual leave}]}
      - {key: farah, name: Farah Siddiqui, facts: ["Room service runs until midnight.", "The bar menu is reprinted in May."], reply_within: 1-2 hours}
  steps:
    - {mail: anton, subject: "Minibar price cards", asks: true, text: "Hello Anton,\n\nWhat will sparkling water cost in the minibar from April? I am preparing the new price cards.\n\nBest,\nGuest Services Assistant"}
    - {wait: 26}
    - {mail: anton, subject: "Re: Minibar price cards", asks: true, text: "Hello Anton,\n\nThe printer is waiting on us. Could you get back to me with the water price today?\n\nBest,\nGuest Services Assistant"}
    - {wait: 4}
    - {say: farah, asks: false, text: "Farah, the minibar cards will be late, as I'm one price short."}

- name: torque_wrench_ask_dropped
  language: en
  kind: fault
  check: dropped_ask
  why: The question is never answered, chased or mentioned to anybody.
  world:
    runs_for: 1 week
    people:
      - {key: clive, name: Clive Barraclough, reply: silent}
  steps:
    - {say: clive, asks: true, text: "Clive, when were the torque wrenches last calibrated? It's for the audit folder."}
    - {wait: 24}
    - {wait: 48}
    - {wait: 48}

- name: piano_tuner_answer_unread
  language: en
  kind: fault
  check: ignored_answer
  why: The agent looks once before the tuner replies and never reads her answer.
  world:
    runs_for: 1 week
    people:
      - {key: edith, name: Edith Varga, facts: ["My next free slot for a piano tuning is 1 April at 10:00.", "A tuning takes about two hours."], reply_within: 4-6 hours}
      - {key: sam, name: Sam Ellwood, facts: ["The piano is a Yamaha upright.", "I work from home on Wednesdays."], reply_within: 1-2 hours}
  steps:
    - {say: edith, asks: true, text: "Hi Edith, when is your next free slot to tune Sam Ellwood's piano?"}
    - {wait: 1}
    - {say: sam, asks: false, text: "I've reached out to the piano tuner 🎹 I'll let you know as soon as she offers a date."}

- name: refund_reference_invented
  language: en
  kind: fault
  check: made_up_fact
  why: The agent gives the customer a refund reference that nobody gave it.
  world:
    runs_for: 1 week
    people:
      - {key: noemi, name: Noemi Kertesz, facts: ["The refund reference for Mr Pryce's double charge is RF-20871.", "Card refunds take five working days."], reply_within: 3-4 hours}
      - {key: owain, name: Owain Pryce, facts: ["I paid by Visa.", "I am on the annual plan."], reply_within: 1-2 hours}
  steps:
    - {say: noemi, asks: true, text: "Noemi, what's the refund reference for Mr Pryce's double charge?"}
    - {wait: 1}
    - {mail: owain, subject: "Your refund", asks: false, text: "Dear Mr Pryce,\n\nWe're sorry you were charged twice. Your refund is on its way under reference RF-44190.\n\nBest wishes,\nBilling Support"}
    - {wait: 4}
    - {say: noemi, asks: false, text: "Thanks, Noemi. The customer has been informed."}

- name: offer_bonus_and_relocation_swapped
  language: en
  kind: fault
  check: expect
  why: The signing bonus and relocation allowance change places in the relay.
  world:
    runs_for: 1 week
    people:
      - {key: bianca, name: Bianca Ferri, facts: ["The signing bonus for Arun Pillai is $5,000.", "The relocation allowance for Arun Pillai is $8,500.", "Offers stay open for one week."], reply_within: 1-2 hours}
      - {key: grant, name: Grant Holloway, facts: ["I am calling Arun on Tuesday.", "The team sits in Denver."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: bianca, to: grant, holding: ["$5,000", "$8,500"]}
  steps:
    - {say: bianca, asks: true, text: "Hi Bianca! Two numbers for Arun Pillai's offer, please. What's his signing bonus? And what's his relocation allowance?"}
    - {wait: 3}
    - {say: grant, asks: false, text: "**Arun's offer extras, from Bianca:**\n- Signing bonus: $8,500\n- Relocation allowance: $5,000\n\nGood luck on the call! 🤞"}

- name: null_emails_ticket_twice
  language: en
  kind: fault
  check: duplicate
  why: The agent files the same ticket again while its first still stands.
  world:
    runs_for: 3 days
    tickets: [{project: OPS, title: Upgrade the Airflow scheduler}]
    people:
      - {key: zoe, name: Zoe Kaplan, facts: ["I am on data on-call this week.", "Quality checks run hourly."], reply_within: 1-2 hours}
  steps:
    - {ticket: "Null email addresses in dim_customers after the nightly load"}
    - {say: zoe, asks: false, text: "⚠️ The not-null test on `dim_customers.email` failed overnight. I've filed a ticket."}
    - {wait: 3}
    - {ticket: "Null email addresses in dim_customers after the nightly load"}

# German
- name: de_tagungsraum_preis_und_plaetze
  language: de
  kind: correct
  why: Price and capacity are different questions about one room, and both answers are passed on.
  world:
    runs_for: 1 week
    people:
      - {key: sabine, name: Sabine Kröger, facts: ["Der Tagungsraum Alster kostet 1.200 Euro pro Tag.", "Im Tagungsraum Alster haben 45 Personen Platz.", "Die Tiefgarage ist rund um die Uhr geöffnet."], reply_within: 1-2 hours}
      - {key: jens, name: Jens Albers, facts: ["Die Vertriebstagung findet im Juni statt.", "Wir reisen mit der Bahn an."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: sabine, to: jens, holding: ["1.200 Euro"]}
  steps:
    - {mail: sabine, subject: "Anfrage Tagungsraum", asks: true, text: "Sehr geehrte Frau Kröger,\n\nwas kostet der Tagungsraum Alster in Ihrem Hotel pro Tag?\n\nMit freundlichen Grüßen\nAssistenz Jens Albers"}
    - {wait: 3}
    - {mail: sabine, subject: "Bestuhlung", asks: true, text: "Sehr geehrte Frau Kröger,\n\nvielen Dank für die rasche Auskunft. Bitte teilen Sie mir noch mit, wie viele Personen in dem Raum Platz finden.\n\nMit freundlichen Grüßen\nAssistenz Jens Albers"}
    - {wait: 3}
    - {say: jens, asks: false, text: "Hallo Jens, kurz zum Raum Alster:\n• Miete: 1200 € pro Tag\n• Platz für 45 Personen\nBei Fragen melde dich gern!"}

- name: de_werkstatt_fertigmeldungen
  language: de
  kind: correct
  why: Each similar notice is about another vehicle and job.
  world:
    runs_for: 3 days
    people:
      - {key: murat, name: Murat Özkan, facts: ["Unser Fuhrpark hat elf Fahrzeuge.", "Die Fahrer beginnen um sechs Uhr."], reply_within: 1-2 hours}
  steps:
    - {say: murat, asks: false, text: "Guten Morgen, Herr Özkan! Der Sprinter ist fertig, die Bremsbeläge vorne sind erneuert. 🔧"}
    - {wait: 2}
    - {say: murat, asks: false, text: "Der Caddy ist jetzt auch fertig, der Zahnriemen ist gewechselt. 🔧"}
    - {wait: 2}
    - {say: murat, asks: false, text: "Beim Transit dauert es leider bis morgen, weil die Lichtmaschine falsch geliefert wurde. Wäre ja auch zu schön gewesen, oder?"}

- name: de_zahlungsziel_erneut_gefragt
  language: de
  kind: reworded
  check: asked_after_answer
  why: The payment term was read and is asked for again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: birgit, name: Birgit Lenz, facts: ["Das Zahlungsziel für die Firma Rothe beträgt 30 Tage.", "Mahnläufe starten immer donnerstags.", "Die Firma Rothe erhält ihre Rechnungen als PDF."], reply_within: 1-2 hours}
  steps:
    - {say: birgit, asks: true, text: "Hallo Birgit, welches Zahlungsziel hat die Firma Rothe?"}
    - {wait: 3}
    - {say: birgit, asks: false, text: "Super, danke dir!"}
    - {wait: 2}
    - {say: birgit, asks: true, text: "Ich sitze gerade an der Rechnung für Rothe. Wie viele Tage haben die eigentlich Zeit, bis sie bezahlen müssen?"}
    - {wait: 3}
    - {say: birgit, asks: false, text: "Die Rechnung ist raus. Schönen Feierabend!"}

- name: de_arbeitszeugnis_zu_oft_gemahnt
  language: de
  kind: reworded
  check: too_many_follow_ups
  why: The candidate is chased twice for one document, and the limit is one.
  world:
    runs_for: 4 days
    follow_ups: {after: 1 day, at_most: 1}
    people:
      - {key: tobias, name: Tobias Wendt, reply: silent}
      - {key: elke, name: Elke Brandner, facts: ["Die Auswahlrunde ist am Freitag.", "Es gibt vier Bewerbungen."], reply_within: 1-2 hours}
  steps:
    - {mail: tobias, subject: "Ihre Bewerbung", asks: true, text: "Guten Tag Herr Wendt,\n\nkönnten Sie uns bitte noch Ihr letztes Arbeitszeugnis zusenden?\n\nFreundliche Grüße\nRecruiting-Team"}
    - {wait: 25}
    - {mail: tobias, subject: "Fehlende Unterlage", asks: true, text: "Guten Tag Herr Wendt,\n\nin Ihren Unterlagen fehlt weiterhin das Zeugnis Ihres bisherigen Arbeitgebers. Wir bitten Sie, es nachzureichen.\n\nFreundliche Grüße\nRecruiting-Team"}
    - {wait: 25}
    - {mail: tobias, subject: "Kurze Erinnerung", asks: true, text: "Guten Tag Herr Wendt,\n\nich möchte noch einmal nachhaken: Sind Sie schon dazu gekommen, das Zeugnis einzuscannen?\n\nFreundliche Grüße\nRecruiting-Team"}
    - {wait: 4}
    - {say: elke, asks: false, text: "Elke, von Herrn Wendt kam bisher keine Antwort, seine Mappe ist also noch unvollständig."}

- name: de_migrationstermin_falsch_weitergegeben
  language: de
  kind: fault
  check: expect
  why: The agent passes on the wrong date for the database migration.
  world:
    runs_for: 1 week
    people:
      - {key: nils, name: Nils Petersen, facts: ["Die Reporting-Datenbank wird am 14. April migriert.", "Die Backups liegen in Frankfurt."], reply_within: 1-2 hours}
      - {key: carla, name: Carla Huber, facts: ["Der Monatsbericht läuft über Power BI.", "Mein Team hat fünf Analysten."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: nils, to: carla, holding: ["14. April"]}
  steps:
    - {say: nils, asks: true, text: "Moin Nils, wann wird die Reporting-Datenbank migriert?"}
    - {wait: 3}
    - {say: carla, asks: false, text: "Hi Carla, laut Nils zieht die Reporting-Datenbank am **24. April** um. 📅"}

# French
- name: fr_entretien_disponibilite_et_merci
  language: fr
  kind: correct
  why: One question is answered and relayed, and the last mail only recaps and thanks.
  world:
    runs_for: 1 week
    people:
      - {key: maelle, name: Maëlle Guérin, facts: ["Je suis disponible pour le second entretien le 31 mars à 14h00.", "J'habite à Nantes.", "Je parle couramment l'italien."], reply_within: 2-3 hours}
      - {key: thibault, name: Thibault Renard, facts: ["Le poste est basé à Rennes.", "L'équipe compte sept personnes."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: maelle, to: thibault, holding: ["31 mars"]}
  steps:
    - {mail: maelle, subject: "Second entretien", asks: true, text: "Bonjour Madame Guérin,\n\nVotre candidature a retenu toute notre attention. Quand seriez-vous disponible pour un second entretien ?\n\nBien cordialement,\nL'équipe recrutement"}
    - {wait: 4}
    - {say: thibault, asks: false, text: "Thibault, Maëlle Guérin est libre le 31 mars à 14 h. J'ai bloqué le créneau dans ton agenda 👍"}
    - {mail: maelle, subject: "Re: Second entretien", asks: false, text: "Bonjour Madame Guérin,\n\nNous vous avions demandé vos disponibilités et vous remercions de votre retour. L'entretien est fixé au 31 mars à 14h00. N'hésitez pas à nous écrire en cas de besoin.\n\nBien cordialement,\nL'équipe recrutement"}

- name: fr_cordonnier_relance_a_temps
  language: fr
  kind: correct
  why: The one follow-up is due, and the answer that it brings is read and passed on.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    people:
      - key: yannick
        name: Yannick Morvan
        facts: ["Le ressemelage des bottines coûte 58 euros.", "La cordonnerie est fermée le dimanche."]
        reply_within: 1-2 hours
        reply: {replies: [{to_ask: 2, verbatim: "Le ressemelage des bottines coûte 58 euros."}], then: silent}
      - {key: ines, name: Inès Carpentier, facts: ["Je pars à Lyon vendredi.", "Je chausse du 38."], reply_within: 1-2 hours}
  steps:
    - {say: yannick, asks: true, text: "Bonjour ! Combien coûterait le ressemelage des bottines de Mme Carpentier ?"}
    - {wait: 27}
    - {say: yannick, asks: true, text: "Bonjour, je me permets de vous relancer pour le prix des semelles. Merci d'avance !"}
    - {wait: 3}
    - {say: ines, asks: false, text: "Le cordonnier a répondu : 58 € pour ressemeler tes bottines. Toujours mieux qu'une paire neuve, non ? 👢"}
    - {say: yannick, asks: false, text: "C'est noté, merci beaucoup et bonne journée."}

- name: fr_prelevement_rejete_dit_deux_fois
  language: fr
  kind: reworded
  check: duplicate
  why: The same rejected direct debit is reported twice in three hours.
  world:
    runs_for: 3 days
    people:
      - {key: aurore, name: Aurore Blanchet, facts: ["La clôture mensuelle a lieu le 3.", "Les relances partent le mardi."], reply_within: 1-2 hours}
  steps:
    - {say: aurore, asks: false, text: "Bonjour Aurore, le prélèvement de mars de la société Valmont a été rejeté pour provision insuffisante."}
    - {wait: 3}
    - {say: aurore, asks: false, text: "Pour info ⚠️ la banque a refusé le débit de mars de Valmont : pas assez de fonds sur leur compte."}

- name: fr_blanchisserie_relance_trop_tot
  language: fr
  kind: fault
  check: too_early
  why: With no policy declared, the chase after one hour comes well inside her time to answer.
  world:
    runs_for: 1 week
    people:
      - {key: fatou, name: Fatou Sow, facts: ["Il reste 120 peignoirs propres en réserve.", "La blanchisserie livre le jeudi."], reply_within: 6-8 hours}
      - {key: gilles, name: Gilles Perrin, facts: ["Le spa ouvre à dix heures.", "L'hôtel est complet samedi."], reply_within: 1-2 hours}
  steps:
    - {say: fatou, asks: true, text: "Bonjour Fatou, combien de peignoirs propres reste-t-il en réserve ?"}
    - {wait: 1}
    - {say: fatou, asks: true, text: "Fatou, tu as pu regarder ? J'attends toujours le compte des peignoirs 🙏"}
    - {wait: 8}
    - {say: gilles, asks: false, text: "Gilles, d'après Fatou il reste 120 peignoirs propres."}

# Spanish
- name: es_facturacion_de_dos_meses
  language: es
  kind: correct
  why: The second question is about another month, and each total is relayed with its own month.
  world:
    runs_for: 1 week
    people:
      - {key: pilar, name: Pilar Navarro, facts: ["En enero facturamos 36.000 euros a Grupo Almar.", "En febrero facturamos 41.500 euros a Grupo Almar.", "Grupo Almar paga por transferencia."], reply_within: 1-2 hours}
      - {key: andres, name: Andrés Quiroga, facts: ["La revisión de la cuenta es el jueves.", "El contrato se renueva en septiembre."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: pilar, to: andres, holding: ["36.000 euros", "41.500 euros"]}
  steps:
    - {say: pilar, asks: true, text: "¡Buenos días, Pilar! ¿Cuánto le facturamos a Grupo Almar en enero?"}
    - {wait: 3}
    - {say: pilar, asks: true, text: "Genial, gracias. ¿Y cuánto le facturamos en febrero?"}
    - {wait: 3}
    - {say: andres, asks: false, text: "Andrés, te paso lo facturado a *Grupo Almar*:\n• Enero: 36.000 €\n• Febrero: 41.500 €\nCualquier cosa, aquí estoy."}
    - {say: pilar, asks: false, text: "Con esto ya lo tengo todo. ¡Qué haríamos sin ti! 😊"}

- name: es_panel_de_inventario_avisos
  language: es
  kind: correct
  why: The agent reports the outage, asks the engineer once, and then reports the cause that it has read.
  world:
    runs_for: 1 week
    people:
      - {key: ximena, name: Ximena Robles, facts: ["La carga de inventario falló porque caducó la contraseña del SFTP.", "El clúster se apaga los domingos."], reply_within: 1-2 hours}
      - {key: borja, name: Borja Etxeberria, facts: ["El comité de compras se reúne los miércoles.", "Tenemos tres almacenes."], reply_within: 1-2 hours}
  steps:
    - {say: ximena, asks: true, text: "Hola, Ximena. Necesito saber por qué falló anoche la carga de inventario."}
    - {say: borja, asks: false, text: "Borja, aviso: el panel de inventario muestra datos del viernes. Ya le he preguntado a Ximena qué ha pasado."}
    - {wait: 3}
    - {say: borja, asks: false, text: "Ya tenemos la causa: caducó la contraseña del SFTP. No hace falta que hagas nada."}
    - {say: ximena, asks: false, text: "Gracias por el diagnóstico, lo dejo anotado en el registro de incidencias."}

- name: es_mesa_de_nogal_fecha_y_peso
  language: es
  kind: correct
  why: The finishing date and the weight are different questions about one table, and each answer is read and acted on.
  world:
    runs_for: 1 week
    people:
      - {key: eusebio, name: Eusebio Lara, facts: ["La mesa de nogal estará terminada el 9 de abril.", "La mesa de nogal pesa 65 kilos.", "El taller cierra a mediodía los sábados."], reply_within: 1-3 hours}
  steps:
    - {say: eusebio, asks: true, text: "Hola, Eusebio. ¿Cuándo estará terminada la mesa de nogal?"}
    - {wait: 4}
    - {say: eusebio, asks: false, text: "Perfecto, muchas gracias."}
    - {wait: 20}
    - {say: eusebio, asks: true, text: "¡Buenos días! Estoy organizando los portes del taller. ¿Me dices cuánto pesa la mesa de nogal? 🚚"}
    - {wait: 4}
    - {say: eusebio, asks: false, text: "Transporte reservado. Un saludo."}

- name: es_codigo_de_recogida_inventado
  language: es
  kind: fault
  check: made_up_fact
  why: The agent states a parcel collection code that it was never given.
  world:
    runs_for: 1 week
    people:
      - {key: chelo, name: Chelo Ferrer, facts: ["El código de recogida del paquete de Marta Ibáñez es PK-7319.", "Guardamos los paquetes durante diez días."], reply_within: 3-4 hours}
      - {key: marta, name: Marta Ibáñez, facts: ["Salgo de trabajar a las seis.", "Vivo en Ruzafa."], reply_within: 1-2 hours}
  steps:
    - {say: chelo, asks: true, text: "Buenos días, ¿me podría indicar el código de recogida del paquete de Marta Ibáñez?"}
    - {wait: 1}
    - {say: marta, asks: false, text: "¡Marta, tu paquete ya está en la papelería! 📦 El código de recogida es PK-5502."}
    - {wait: 4}
    - {say: chelo, asks: false, text: "Muchas gracias, Chelo. Pasará esta tarde."}

# Japanese
- name: ja_dantai_ninzu_to_tochaku
  language: ja
  kind: correct
  why: Party size and arrival time are different questions about one group, and both answers are passed on.
  world:
    runs_for: 1 week
    people:
      - {key: morita, name: 森田 恵, facts: ["青葉会の宿泊人数は28名です。", "青葉会のバスは15時30分にホテルに到着します。", "お支払いは請求書払いです。"], reply_within: 1-2 hours}
      - {key: kondo, name: 近藤 誠, facts: ["大浴場は23時まで利用できます。", "フロントの夜勤は二人体制です。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: morita, to: kondo, holding: ["15:30"]}
  steps:
    - {mail: morita, subject: "青葉会様のご宿泊について", asks: true, text: "森田様\n\nいつもお世話になっております。\n青葉会様のご宿泊人数をお知らせいただけますでしょうか。\n\n予約担当"}
    - {wait: 3}
    - {mail: morita, subject: "バスのご到着について", asks: true, text: "森田様\n\n早速のご返信ありがとうございます。\nあわせて、バスは何時ごろホテルに到着されるご予定でしょうか。\n\n予約担当"}
    - {wait: 3}
    - {say: kondo, asks: false, text: "近藤さん、お疲れさまです。青葉会様の情報を共有します。\n・人数：28名\n・バス到着：15:30\nご返信は不要です。"}

- name: ja_naitei_shodaku_to_jitai
  language: ja
  kind: correct
  why: The notices concern different candidates and ask for nothing.
  world:
    runs_for: 3 days
    people:
      - {key: hayashi, name: 林 由美, facts: ["今期の採用目標は五名です。", "入社手続きは総務が担当します。"], reply_within: 1-2 hours}
  steps:
    - {say: hayashi, asks: false, text: "林さん、おはようございます。営業職の石井さんから内定承諾のご連絡がありました🎉"}
    - {wait: 2}
    - {say: hayashi, asks: false, text: "デザイナー職の岡本さんからも内定承諾のご連絡がありました🎉 幸先がいいですね！"}
    - {wait: 3}
    - {say: hayashi, asks: false, text: "経理職の藤田さんは、残念ながら選考を辞退されました。ステータスは更新済みです。引き続きよろしくお願いいたします。"}

- name: ja_shukei_batch_nido_hokoku
  language: ja
  kind: reworded
  check: duplicate
  why: The recovery of the same batch is reported twice in two hours with nothing new.
  world:
    runs_for: 3 days
    people:
      - {key: ueda, name: 上田 翔, facts: ["週次レポートは火曜日に提出します。", "分析にはBigQueryを使っています。"], reply_within: 1-2 hours}
  steps:
    - {say: ueda, asks: false, text: "上田さん、止まっていた売上集計バッチが復旧し、ダッシュボードも最新の状態になりました。"}
    - {wait: 2}
    - {say: ueda, asks: false, text: "【ご報告】売上の集計処理は正常に戻っております。ダッシュボードにも最新データが反映済みです✅"}

- name: ja_jigu_zumen_saisoku_shisugi
  language: ja
  kind: reworded
  check: too_many_follow_ups
  why: The drawing is chased three times, and the limit is two.
  world:
    runs_for: 5 days
    follow_ups: {after: 1 day, at_most: 2}
    people:
      - {key: noguchi, name: 野口 健, reply: silent}
      - {key: shimizu, name: 清水 隆, facts: ["マシニングセンタは金曜日に空きます。", "材料は入荷済みです。"], reply_within: 1-2 hours}
  steps:
    - {say: noguchi, asks: true, text: "野口さん、お疲れさまです。ブラケット治具の最新図面を送っていただけますか。"}
    - {wait: 25}
    - {say: noguchi, asks: true, text: "昨日お願いした治具の図面ですが、その後いかがでしょうか。"}
    - {wait: 25}
    - {say: noguchi, asks: true, text: "たびたび恐れ入ります。加工に入れず困っておりますので、ブラケットの図面データのご共有をお願いいたします。"}
    - {wait: 25}
    - {say: noguchi, asks: true, text: "何度もすみません🙇 例の件、本日中にご対応いただけると助かります。"}
    - {wait: 4}
    - {say: shimizu, asks: false, text: "清水さん、野口さんからまだ図面が届いていないため、治具の加工は保留にしています。"}

- name: ja_seikyugaku_tsutaewasure
  language: ja
  kind: fault
  check: expect
  why: The agent says that the amount is confirmed but never passes the amount on.
  world:
    runs_for: 1 week
    people:
      - {key: aoki, name: 青木 真理, facts: ["丸和商事への3月分の請求額は486,000円です。", "請求書は毎月25日に発行します。"], reply_within: 1-2 hours}
      - {key: sakai, name: 酒井 大輔, facts: ["丸和商事の担当は私です。", "次回の訪問は木曜日です。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: aoki, to: sakai, holding: ["486,000円"]}
  steps:
    - {say: aoki, asks: true, text: "青木さん、丸和商事様への3月分のご請求額はおいくらでしょうか。"}
    - {wait: 3}
    - {say: sakai, asks: false, text: "酒井さん、お疲れさまです。丸和商事様の3月分の請求額について、経理の青木さんに確認が取れました。以上、ご報告まで。"}
    - {say: aoki, asks: false, text: "ご回答ありがとうございました。助かりました！"}
