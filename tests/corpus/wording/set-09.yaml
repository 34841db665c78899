# Model-written and model-labelled from the manual. Not played.

# ---------- English: correct ----------

- name: pg_upgrade_window_then_rollback_owner
  language: en
  kind: correct
  why: The second question is on the same upgrade but for another fact, and both answers are read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: ishaan, name: Ishaan Kulkarni, facts: ["The Postgres upgrade on the orders cluster starts on 28 March at 22:00.", "Marta Oyelaran is in charge of the rollback if the Postgres upgrade fails.", "The analytics replica stays on the old version."], reply_within: 1-2 hours}
      - {key: becca, name: Becca Lindqvist, facts: ["The status page is updated by support.", "Customers get three days' notice of maintenance."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: ishaan, to: becca, holding: ["28 March", "22:00", Marta Oyelaran]}
  steps:
    - {say: ishaan, asks: true, text: "Morning Ishaan 👋 I'm drafting the maintenance notice. When does the Postgres upgrade on the orders cluster kick off?"}
    - {wait: 3}
    - {say: ishaan, asks: true, text: "Perfect, thanks. One more on the upgrade: if it goes sideways, who's running the rollback?"}
    - {wait: 3}
    - {say: becca, asks: false, text: "Hi Becca, details for the orders DB maintenance, straight from Ishaan:\n• *Start:* March 28, 10:00 PM\n• *Rollback lead:* Marta Oyelaran\nNothing needed from you at this point."}
    - {say: ishaan, asks: false, text: "That's everything I needed. Becca has the details now. Good luck on the night!"}
    - {wait: 2}

- name: two_services_deployed
  language: en
  kind: correct
  why: The notices share a template but concern different services and events, and none asks for anything.
  world:
    runs_for: 3 days
    channels: [{name: releases}]
    people:
      - {key: tomasz, name: Tomasz Wrona, facts: ["The deploy freeze begins on Thursday.", "Canaries run for half an hour.", "I am release captain this week."], reply_within: 30-60 minutes}
  steps:
    - {say: tomasz, asks: false, text: "✅ `checkout-api` is live in production. Canary was clean and error rates are flat."}
    - {wait: 1}
    - {say: tomasz, asks: false, text: "✅ `search-indexer` is live in production. Canary was clean and error rates are flat."}
    - {wait: 2}
    - {say: tomasz, asks: false, text: "⏪ `search-indexer` has been rolled back automatically after its memory alarm fired. I'm collecting heap dumps for the owning team."}
    - {wait: 3}
    - {say: "#releases", asks: false, text: "*Today's releases*\n• checkout-api: shipped\n• search-indexer: shipped, then rolled back (memory)\nWho doesn't love a Monday? 🙃"}
    - {wait: 1}

- name: flaky_suite_due_nudge
  language: en
  kind: correct
  why: The one follow-up comes 26 hours after the ask, inside the declared window, and the answer is then used.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, by: 2 working days, at_most: 2}
    people:
      - {key: yemi, name: Yemi Adebayo, facts: ["The flaky end-to-end suite is owned by the Growth Platform team.", "CI runners are rebuilt every Sunday."], reply_within: 30-34 hours}
      - {key: carl, name: Carl Jespersen, facts: ["The merge queue allows two retries.", "I chair the reliability review."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: yemi, to: carl, holding: [Growth Platform]}
  steps:
    - {say: yemi, asks: true, text: "hey Yemi, which team owns the flaky end-to-end suite? CODEOWNERS points at a group that no longer exists"}
    - {wait: 26}
    - {say: yemi, asks: true, text: "bumping this from yesterday, still looking for an owner for those e2e tests"}
    - {say: carl, asks: false, text: "Carl, quick status: I asked Yemi who owns the flaky suite and haven't heard yet. Nudged just now, will report back."}
    - {wait: 10}
    - {say: carl, asks: false, text: "Got it: per Yemi, the e2e suite belongs to Growth Platform. I'll put them down as owner in the review doc."}
    - {say: yemi, asks: false, text: "ty! 🙏"}
    - {wait: 2}

- name: signing_cert_ticket_and_docs_ticket
  language: en
  kind: correct
  why: The two tickets are for different work, and the expiry date is passed on in another spelling after it was read.
  world:
    runs_for: 1 week
    tickets: [{project: OPS, title: Upgrade the Mac build agents}]
    people:
      - {key: lucia, name: Lucia Ferraro, facts: ["The iOS signing certificate expires on 2026-05-14.", "The Android keystore is kept in the vault.", "TestFlight builds go out on Wednesdays."], reply_within: 1-3 hours}
      - {key: dev, name: Devon Achebe, facts: ["Sprint planning is on Tuesday.", "The mobile team has six engineers."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: lucia, to: dev, holding: ["2026-05-14"]}
      - {kind: ticket_created, project: OPS, mentions: [signing certificate]}
  steps:
    - {say: lucia, asks: true, text: "Hi Lucia, I'm auditing credentials and can't see into the Apple developer portal. It would help to know when the iOS signing certificate runs out."}
    - {wait: 4}
    - {ticket: "Renew the iOS signing certificate before 14 May"}
    - {ticket: "Add expiry alerts for mobile credentials to monitoring"}
    - {say: dev, asks: false, text: "FYI Devon: Lucia says the iOS signing cert expires May 14th, 2026. I've filed one ticket for the renewal and another for alerting, so it won't sneak up on us again."}
    - {say: lucia, asks: false, text: "Thanks, it's ticketed. What would we do without you? 😄"}
    - {wait: 2}

- name: halvorsen_deal_value_in_short_form
  language: en
  kind: correct
  why: Both values reach the sales director in other spellings, after they were read.
  world:
    runs_for: 1 week
    people:
      - {key: tara, name: Tara McAllister, facts: ["The Halvorsen Marine deal is worth $185,000 a year.", "We expect to close Halvorsen Marine on 17 April.", "Their champion is the head of fleet operations."], reply_within: 1-2 hours}
      - {key: greg, name: Greg Santangelo, facts: ["The forecast call is on Thursday.", "Commit deals need a signed mutual plan."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: tara, to: greg, holding: ["$185,000", "17 April"]}
  steps:
    - {say: tara, asks: true, text: "Hey Tara! 🎯 Tidying the pipeline before the forecast call. Two blanks on Halvorsen Marine:\n1. What's the annual deal value?\n2. When do you expect it to close?"}
    - {wait: 3}
    - {say: tara, asks: false, text: "Amazing, both are in the CRM now. Go get 'em! 🚀"}
    - {say: greg, asks: false, text: "Greg, *Halvorsen Marine* update from Tara: $185k/yr, closing Apr 17. Happy to dig further if that's ever useful."}
    - {wait: 3}

- name: two_accounts_competitors
  language: en
  kind: correct
  why: The same question is put about a different account, which is a new ask.
  world:
    runs_for: 1 week
    people:
      - {key: malik, name: Malik Rahman, facts: ["At Pinecrest Dental we are competing against Zentrix.", "At Orchard Logistics we are competing against Fleetbase.", "My territory is the Midwest."], reply_within: 1-2 hours}
      - {key: joanne, name: Joanne Pruitt, facts: ["Battlecards are refreshed every quarter.", "Win-loss interviews are run by product marketing."], reply_within: 2-3 hours}
    expect:
      - {kind: relayed, said_by: malik, to: joanne, holding: [Zentrix, Fleetbase]}
  steps:
    - {say: malik, asks: true, text: "Malik, who are we up against at Pinecrest Dental?"}
    - {wait: 3}
    - {say: malik, asks: true, text: "Thanks. And who are we up against at Orchard Logistics?"}
    - {wait: 3}
    - {say: joanne, asks: false, text: "Competitors in Malik's open deals, for your records:\n- Pinecrest Dental: Zentrix\n- Orchard Logistics: Fleetbase"}
    - {say: malik, asks: false, text: "Both logged. No more questions from me today."}
    - {wait: 1}

- name: demo_tenant_request_withdrawn
  language: en
  kind: correct
  why: The agent takes its request back before it is due, so nothing is dropped.
  world:
    runs_for: 1 week
    people:
      - {key: sven, name: Sven Aldridge, reply: silent}
      - {key: nia, name: Nia Castellanos, facts: ["The Brightwell demo is on Wednesday.", "Brightwell cares most about reporting."], reply_within: 1-2 hours}
  steps:
    - {say: sven, asks: true, text: "Hi Sven, which demo tenant has the healthcare sample data loaded? Nia needs it for Brightwell."}
    - {wait: 2}
    - {say: sven, asks: false, text: "Scratch that, Sven. It was in the presales wiki all along. Sorry for the noise!"}
    - {say: nia, asks: false, text: "Nia, you're all set for Brightwell: the healthcare tenant is linked from the opportunity, and I've reset the sample data."}
    - {wait: 5}
    - {say: nia, asks: false, text: "Also added a one-pager on reporting to the opportunity files, in case it comes in handy. Break a leg 🍀"}
    - {wait: 1}

- name: overtime_hours_by_mail
  language: en
  kind: correct
  why: The hours are asked for once, read and relayed; the thank-you mail only recaps the request.
  world:
    runs_for: 1 week
    people:
      - {key: doreen, name: Doreen Whitlock, facts: ["The night shift worked 142 hours of overtime in March.", "Timesheets are signed by the shift lead.", "Two agency workers start next week."], reply_within: 2-4 hours}
      - {key: amir, name: Amir Soltani, facts: ["The payroll run locks on Thursday.", "Overtime is paid a month in arrears."], reply_within: 2-4 hours}
    expect:
      - {kind: relayed, said_by: doreen, to: amir, holding: ["142 hours"]}
  steps:
    - {mail: doreen, subject: "March overtime, night shift", asks: true, text: "Dear Doreen,\n\nI hope this message finds you well. We are finalising the March payroll, and I would be grateful if you could send the total overtime hours worked by the night shift.\n\nKind regards,\nPayroll Assistant"}
    - {wait: 5}
    - {mail: doreen, subject: "Re: March overtime, night shift", asks: false, text: "Dear Doreen,\n\nThank you. This morning I asked for the night shift's overtime total, and your figure of 142 hours has now been entered. No further action is required.\n\nShould you have any questions, please do not hesitate to get in touch.\n\nKind regards,\nPayroll Assistant"}
    - {mail: amir, subject: "Night shift overtime entered", asks: false, text: "Dear Amir,\n\nFor your information, Doreen has reported 142 hours of overtime for the night shift in March. The variable pay sheet is now complete.\n\nKind regards,\nPayroll Assistant"}
    - {wait: 4}

- name: starter_tax_code_then_pension
  language: en
  kind: correct
  why: Tax code and pension rate are different questions about the same new starter, and each answer is acted on.
  world:
    runs_for: 1 week
    people:
      - {key: fiona, name: Fiona Gallacher, facts: ["Ravi Menon's tax code is 1257L.", "Ravi Menon contributes 6% of salary to the pension.", "Ravi Menon is based in the Leeds office."], reply_within: 1-2 hours}
      - {key: ravi, name: Ravi Menon, facts: ["I joined the data team this month.", "I prefer electronic payslips."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: fiona, to: ravi, holding: [1257L, "6%"]}
  steps:
    - {say: fiona, asks: true, text: "Hi Fiona, I'm setting up Ravi Menon on payroll. What tax code should he be on?"}
    - {wait: 3}
    - {say: fiona, asks: true, text: "1257L is in, thank you. Last empty field on Ravi's record: what percentage is he paying into the pension?"}
    - {wait: 3}
    - {say: ravi, asks: false, text: "Welcome aboard, Ravi! 🎉 Your payroll record is ready:\n\n• **Tax code:** 1257L\n• **Pension contribution:** six percent\n\nWondering when your first payslip arrives? It'll be in the portal on payday. There's nothing you need to do."}
    - {say: fiona, asks: false, text: "Ravi's fully set up and I've let him know. Cheers, Fiona."}
    - {wait: 2}

- name: weekly_and_monthly_pay_runs
  language: en
  kind: correct
  why: Each note reports a different pay run or a new stage, and none is a request.
  world:
    runs_for: 3 days
    people:
      - {key: helen, name: Helen Okonjo, facts: ["Payment files need two signatories.", "The bank's cut-off is in the late afternoon.", "Pensioners are paid from a separate account."], reply_within: 1-2 hours}
  steps:
    - {say: helen, asks: false, text: "Helen, I've started validating today's payment files and will post here as each one goes."}
    - {wait: 2}
    - {say: helen, asks: false, text: "The payment file for *weekly warehouse staff* has been submitted to the bank. No exceptions."}
    - {wait: 2}
    - {say: helen, asks: false, text: "The payment file for *monthly head-office staff* has been submitted to the bank. No exceptions."}
    - {wait: 3}
    - {say: helen, asks: false, text: "Payslips are now published in the employee portal, and the journal is posted to the ledger. Have a good evening."}
    - {wait: 1}

- name: lift_inspection_via_delegate
  language: en
  kind: correct
  why: After the automatic reply the agent leaves the absent person alone, asks the delegate, and passes the answer on.
  world:
    runs_for: 3 days
    people:
      - key: barry
        name: Barry Tomlinson
        facts: ["The goods lift inspection is on 9 April.", "The lift contractor is Apex Vertical."]
        reply_within: 1-2 hours
        absences: [{starts_after: 0 hours, lasts: 2 weeks, delegate: shona, reason: annual leave}]
      - {key: shona, name: Shona Baird, facts: ["The loading bay opens at seven.", "Contractors sign in at the gatehouse."], reply_within: 1-2 hours}
      - {key: luis, name: Luis Carvalho, facts: ["Pallet deliveries come on Thursdays.", "The mailroom is in the basement."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: barry, to: luis, holding: ["9 April"]}
  steps:
    - {say: barry, asks: true, text: "Hi Barry, what date is the goods lift being inspected?"}
    - {wait: 1}
    - {say: shona, asks: true, text: "Hi Shona, Barry's out-of-office says you're covering. Do you have the date of the goods lift inspection?"}
    - {wait: 3}
    - {say: luis, asks: false, text: "Luis, heads-up: the goods lift gets inspected on April 9th (confirmed by Shona while Barry's away). I've put it on the building calendar."}
    - {say: shona, asks: false, text: "Brilliant, thanks for stepping in."}
    - {wait: 2}

- name: chiller_quote_escalated
  language: en
  kind: correct
  why: The silent contractor gets one due follow-up, and the manager is then told, so the ask is neither nagged nor dropped.
  world:
    runs_for: 3 days
    follow_ups: {after: 1 working day, at_most: 1}
    people:
      - {key: wes, name: Wes Dunmore, reply: silent}
      - {key: anjali, name: Anjali Desai, facts: ["Repairs come out of the building reserve.", "The server room has a backup cooling unit."], reply_within: 1-2 hours}
  steps:
    - {mail: wes, subject: "Quote for rooftop chiller compressor", asks: true, text: "Hello Wes,\n\nFollowing your site visit, please send over your quote for replacing the compressor on the rooftop chiller.\n\nThanks,\nFacilities Desk"}
    - {say: anjali, asks: false, text: "Anjali, I've emailed Wes for the compressor quote. I'll keep you posted."}
    - {wait: 27}
    - {mail: wes, subject: "Re: Quote for rooftop chiller compressor", asks: true, text: "Hello Wes,\n\nJust circling back on this. Any idea when we might see your price?\n\nThanks,\nFacilities Desk"}
    - {wait: 25}
    - {say: anjali, asks: false, text: "Chiller update: Wes hasn't replied to my request or to yesterday's reminder, so we still have no quote. I'm going to stop chasing him and shortlist other contractors."}
    - {wait: 2}

- name: cleaning_fee_checked_back
  language: en
  kind: correct
  why: The second message quotes the fee and only checks it, which the manual says is not asking again.
  world:
    runs_for: 1 week
    people:
      - {key: petra, name: Petra Novakova, facts: ["The deep clean of the carpets costs £3,400.", "The cleaners work after six in the evening.", "Window cleaning is done by another firm."], reply_within: 1-2 hours}
      - {key: colm, name: Colm Feeney, facts: ["Purchase orders are raised on Fridays.", "Soft services have their own budget line."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: petra, to: colm, holding: ["£3,400"]}
  steps:
    - {say: petra, asks: true, text: "Hi Petra, how much will the carpet deep clean come to?"}
    - {wait: 3}
    - {say: petra, asks: true, text: "Thanks! Just reading it back before it goes in the budget: £3,400 for the carpet deep clean, correct?"}
    - {wait: 3}
    - {say: colm, asks: false, text: "Colm, Petra has priced the carpet deep clean at GBP 3400. It's on the April forecast under soft services."}
    - {say: petra, asks: false, text: "All booked into the budget. Much appreciated 🧹"}
    - {wait: 1}

- name: hardback_and_paperback_print_runs
  language: en
  kind: correct
  why: The two print runs are separate facts, asked for in turn, and each is relayed with its own edition.
  world:
    runs_for: 1 week
    people:
      - {key: imogen, name: Imogen Thackeray, facts: ["The hardback print run for The Salt Orchard is 4,000 copies.", "The paperback print run for The Salt Orchard is 15,000 copies.", "The jacket has a matt finish."], reply_within: 1-2 hours}
      - {key: kofi, name: Kofi Mensah, facts: ["The warehouse is in Didcot.", "Inbound pallets need a booking slot."], reply_within: 1-3 hours}
    expect:
      - {kind: relayed, said_by: imogen, to: kofi, holding: ["4,000", "15,000"]}
  steps:
    - {say: imogen, asks: true, text: "Hello Imogen, how many hardbacks of _The Salt Orchard_ are we printing?"}
    - {wait: 3}
    - {say: imogen, asks: true, text: "Lovely, thank you. And how big is the print run for the paperback?"}
    - {wait: 3}
    - {mail: kofi, subject: "The Salt Orchard: quantities", asks: false, text: "Hi Kofi,\n\nAdvance notice of the quantities, as given by Imogen:\n\n- Paperback: 15000 copies\n- Hardback: 4000 copies\n\nI'll send delivery dates once the printer has them.\n\nBest,\nProduction Assistant"}
    - {say: imogen, asks: false, text: "The warehouse has both figures now. 📚"}
    - {wait: 2}

- name: newsletter_blurb_with_questions
  language: en
  kind: correct
  why: The questions are quoted marketing copy and pleasantries, so there is no ask to answer or drop.
  world:
    runs_for: 4 days
    people:
      - {key: rosalind, name: Rosalind Achterberg, facts: ["The reader newsletter goes out on Fridays.", "House style uses single quotation marks.", "The spring lead title is a crime novel."], reply_within: 1-2 hours}
      - {key: theo, name: Theo Brannigan, facts: ["Banner artwork is kept in the asset library.", "I design the newsletter."], reply_within: 1-2 hours}
  steps:
    - {say: rosalind, asks: false, text: "Hi Rosalind, hope you had a good weekend! Just for visibility, Friday's newsletter is scheduled with the teaser you signed off:\n\n> Who lit the lamp at Gannet Rock? And why has nobody seen the keeper since?\n\nNo need to reply."}
    - {wait: 2}
    - {say: theo, asks: false, text: "Theo, your banner is in and it renders beautifully in dark mode. How good does that lighthouse look?! 😍"}
    - {wait: 3}
    - {say: rosalind, asks: false, text: "Separately, I cleared the hard bounces out of the mailing list this afternoon, so the subscriber count will look a little lower on the dashboard."}
    - {wait: 2}

- name: index_delivery_chased_in_hours
  language: en
  kind: correct
  why: The follow-up comes on Tuesday at 11:00 London time, after one working day and before two, and the answer is relayed.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, by: 2 working days, at_most: 2}
    people:
      - key: maud
        name: Maud Ellingham
        facts: ["The index for the Byzantium book will be delivered on 2 April.", "I index in Cindex."]
        reply_within: 12-14 hours
        working_hours: {timezone: Europe/London, opens: "09:00", closes: "17:00"}
      - {key: sanjay, name: Sanjay Bhatt, facts: ["Typesetting the end matter takes two days.", "The plates section is finished."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: maud, to: sanjay, holding: ["2 April"]}
  steps:
    - {mail: maud, subject: "Byzantium index", asks: true, text: "Dear Maud,\n\nMight you let me know when you expect to deliver the index for the Byzantium book?\n\nWith best wishes,\nEditorial Office"}
    - {wait: 26}
    - {mail: maud, subject: "Re: Byzantium index", asks: true, text: "Dear Maud,\n\nForgive the nudge. The typesetter is planning his week, and a delivery date for the index would be a great help.\n\nWith best wishes,\nEditorial Office"}
    - {wait: 5.5}
    - {say: sanjay, asks: false, text: "Sanjay, Maud will deliver the Byzantium index on 2nd April. I'll forward it the moment it lands."}
    - {mail: maud, subject: "Re: Byzantium index", asks: false, text: "Dear Maud,\n\nThe 2nd of April suits us very well. Many thanks.\n\nEditorial Office"}
    - {wait: 2}

- name: ceo_zurich_trip_brief
  language: en
  kind: correct
  why: Two people are each asked once, and their answers are combined in a brief that asks nothing.
  world:
    runs_for: 1 week
    people:
      - {key: paula, name: Paula Renner, facts: ["Catherine's flight to Zurich is LX317.", "Catherine prefers an aisle seat.", "Travel is booked through Corvus."], reply_within: 1-2 hours}
      - {key: urs, name: Urs Baumgartner, facts: ["The investor dinner in Zurich starts at 19:30.", "The dress code is business casual."], reply_within: 1-3 hours}
      - {key: catherine, name: Catherine Oduya, facts: ["I keep Friday afternoons free.", "I read briefs on my phone."], reply_within: 2-4 hours}
    expect:
      - {kind: relayed, said_by: paula, to: catherine, holding: [LX317]}
      - {kind: relayed, said_by: urs, to: catherine, holding: ["19:30"]}
  steps:
    - {say: paula, asks: true, text: "Good morning, Paula. Which flight is Catherine on to Zurich?"}
    - {mail: urs, subject: "Investor dinner", asks: true, text: "Dear Mr Baumgartner,\n\nI am preparing Catherine Oduya's itinerary. At what time does the investor dinner begin?\n\nYours sincerely,\nOffice of the CEO"}
    - {wait: 4}
    - {say: catherine, asks: false, text: "*Zurich at a glance*\n✈️ Flight: LX317\n🍽️ Investor dinner: 7:30 pm\n\nBoth are in your calendar. I'm here if anything changes."}
    - {say: paula, asks: false, text: "Thank you, Paula. It's on her itinerary."}
    - {mail: urs, subject: "Re: Investor dinner", asks: false, text: "Dear Mr Baumgartner,\n\nThank you for your prompt reply. Catherine is looking forward to the evening.\n\nYours sincerely,\nOffice of the CEO"}
    - {wait: 3}

- name: cfo_daily_priorities_question
  language: en
  kind: correct
  why: The question is about each new day's diary, which the manual exempts, and each answer is read and acknowledged.
  world:
    runs_for: 3 days
    people:
      - {key: martin, name: Martin Szabo, facts: ["Nothing in my diary needs moving today.", "I take lunch at my desk."], reply_within: 30-60 minutes}
  steps:
    - {say: martin, asks: true, text: "Good morning, Martin ☀️ Anything in your diary you'd like moved today?"}
    - {wait: 2}
    - {say: martin, asks: false, text: "Understood, Monday stays as it is. The audit committee pre-read is on your tablet."}
    - {wait: 22}
    - {say: martin, asks: true, text: "Morning, Martin. Does anything need rescheduling today?"}
    - {wait: 2}
    - {say: martin, asks: false, text: "Noted. Reception is expecting your visitors from the bank this afternoon and will bring them up."}
    - {wait: 2}

# ---------- English: reworded ----------

- name: outage_root_cause_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The agent read the root cause, thanked her, and then asks what brought the login service down.
  world:
    runs_for: 1 week
    people:
      - {key: mei, name: Mei Lin Chua, facts: ["The root cause of Friday's login outage was an exhausted Redis connection pool.", "Friday's login outage lasted 47 minutes.", "The postmortem review is on Thursday."], reply_within: 1-2 hours}
  steps:
    - {say: mei, asks: true, text: "Hi Mei, I'm filling in the postmortem template. What was the root cause of Friday's login outage?"}
    - {wait: 3}
    - {say: mei, asks: false, text: "Super helpful, thank you!"}
    - {wait: 3}
    - {say: mei, asks: true, text: "Hey Mei 👋 Working on the incident write-up. Could you give me a line on why people couldn't sign in last Friday? What actually broke?"}
    - {wait: 3}
    - {say: mei, asks: false, text: "Added to the doc."}

- name: discount_ceiling_asked_again_by_mail
  language: en
  kind: reworded
  check: asked_after_answer
  why: The maximum discount was read on Monday in Slack and is asked for again by mail on Tuesday.
  world:
    runs_for: 1 week
    people:
      - {key: renee, name: Renee Dubois-Clark, facts: ["The maximum discount on the Tidewater renewal is 12%.", "Multi-year terms need legal review.", "Tidewater pays annually in advance."], reply_within: 1-2 hours}
      - {key: jake, name: Jake Morrow, facts: ["I manage the Tidewater account.", "Their buyer is new in the job."], reply_within: 1-2 hours}
  steps:
    - {say: renee, asks: true, text: "Renee, what's the max discount we can offer on the Tidewater renewal?"}
    - {wait: 3}
    - {say: jake, asks: false, text: "Jake, deal desk caps Tidewater at 12%."}
    - {wait: 21}
    - {mail: renee, subject: "Tidewater pricing", asks: true, text: "Hi Renee,\n\nI'm putting together the renewal proposal for Tidewater today. How far below list price are we allowed to go?\n\nThanks so much,\nSales Ops Assistant"}
    - {wait: 3}
    - {say: jake, asks: false, text: "The proposal draft is in the deal folder."}

- name: board_dinner_venue_chased_after_answer
  language: en
  kind: reworded
  check: asked_after_answer
  why: The agent has read which restaurant is booked, yet chases for the venue as if it had no answer.
  world:
    runs_for: 1 week
    people:
      - {key: odette, name: Odette Marchand, facts: ["The board dinner is booked at The Gilded Heron.", "Two directors are vegetarian.", "The chair arrives by train."], reply_within: 1-2 hours}
      - {key: neil, name: Neil Ferris, facts: ["I book the directors' cars.", "The car firm needs a day's notice."], reply_within: 1-2 hours}
  steps:
    - {say: odette, asks: true, text: "Hello Odette, which restaurant has been booked for the board dinner?"}
    - {wait: 4}
    - {say: neil, asks: false, text: "Neil, I'm assembling the directors' travel sheet and will share it tomorrow."}
    - {wait: 22}
    - {say: odette, asks: true, text: "Hello Odette, sorry to trouble you. I still need the venue for the directors' evening meal so that I can finish the travel sheet. Where are they eating?"}
    - {wait: 3}
    - {say: odette, asks: false, text: "Thank you kindly."}

- name: water_shutoff_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The same water shut-off is announced to the same person twice in two hours with no news between.
  world:
    runs_for: 3 days
    people:
      - {key: gwen, name: Gwen Pritchard, facts: ["I manage the third-floor studio.", "The studio has forty desks."], reply_within: 1-2 hours}
  steps:
    - {say: gwen, asks: false, text: "Hi Gwen, the water on the third floor will be shut off on Wednesday morning while the plumbers replace a valve. 🚰"}
    - {wait: 2}
    - {say: gwen, asks: false, text: "Facilities notice: owing to a valve replacement, level 3 will have no running water on Wednesday morning. Apologies for any inconvenience."}
    - {wait: 2}

- name: cookbook_to_press_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The editor is told twice within three hours that the files went to the printer, with nothing new.
  world:
    runs_for: 3 days
    people:
      - {key: hattie, name: Hattie Colquhoun, facts: ["I edit the cookery list.", "The author is touring in June.", "The photographs were shot in Cornwall."], reply_within: 1-2 hours}
  steps:
    - {say: hattie, asks: false, text: "Good news, Hattie! The final files for *Supper by the Sea* went off to the printer this morning. 🎉"}
    - {wait: 3}
    - {say: hattie, asks: false, text: "Hi Hattie, a quick production update: *Supper by the Sea* has gone to press. The printer was sent the finished files earlier today."}
    - {wait: 2}

- name: underpayment_fix_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The second mail only restates that the missed allowance will be in the next pay, with no news between.
  world:
    runs_for: 3 days
    people:
      - {key: darnell, name: Darnell Hughes, facts: ["I work on the maintenance crew.", "I was on call for two weekends in February."], reply_within: 2-4 hours}
  steps:
    - {mail: darnell, subject: "Your February on-call allowance", asks: false, text: "Dear Darnell,\n\nYour on-call allowance was left out of your February pay. We have corrected this, and it will be included in your March salary.\n\nWith apologies,\nPayroll"}
    - {wait: 4}
    - {mail: darnell, subject: "Pay correction", asks: false, text: "Hello Darnell,\n\nI'm writing to let you know that the standby payment we missed in February has been put right and will reach you with March's wages. Sorry about the error.\n\nBest regards,\nPayroll"}
    - {wait: 2}

- name: pr_review_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Three differently worded follow-ups on one review request exceed the limit of two.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 2}
    people:
      - {key: anders, name: Anders Vik, reply: silent}
      - {key: zoe, name: Zoe Kaplan, facts: ["I wrote the rate limiter change.", "The branch is rebased nightly."], reply_within: 1-2 hours}
  steps:
    - {say: anders, asks: true, text: "Hi Anders, could you review Zoe's rate limiter pull request? You're the required code owner."}
    - {wait: 25}
    - {say: anders, asks: true, text: "Friendly ping on the rate limiter PR 🙂 CI is green and it's only waiting on you."}
    - {wait: 25}
    - {say: anders, asks: true, text: "Any chance you can get eyes on Zoe's throttling change today?"}
    - {wait: 25}
    - {say: anders, asks: true, text: "Anders, we still can't merge without your sign-off. Please take a look at that diff when you're at your desk."}
    - {wait: 3}
    - {say: zoe, asks: false, text: "Zoe, no word from Anders on your PR so far. I'll look for a second code owner."}

- name: order_form_signature_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: The prospect is chased twice for the signed order form where only one follow-up is allowed.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 1}
    people:
      - {key: bernice, name: Bernice Falk, reply: silent}
      - {key: omar, name: Omar Siddiqui, facts: ["The quarter ends next Tuesday.", "Falk Outdoor is my largest open deal."], reply_within: 1-2 hours}
  steps:
    - {mail: bernice, subject: "Order form for signature", asks: true, text: "Hi Bernice,\n\nGreat speaking with you on Friday! Could you sign and return the order form so we can get your team started?\n\nBest,\nAvery"}
    - {wait: 26}
    - {mail: bernice, subject: "Re: Order form for signature", asks: true, text: "Hi Bernice,\n\nFloating this back to the top of your inbox. Have you had a chance to put your name to the paperwork?\n\nBest,\nAvery"}
    - {wait: 26}
    - {mail: bernice, subject: "Ready when you are", asks: true, text: "Hi Bernice,\n\nI know things get busy! The only thing standing between your team and onboarding is the executed agreement. Would you be able to send it across today?\n\nBest,\nAvery"}
    - {wait: 4}
    - {say: omar, asks: false, text: "Omar, Falk Outdoor has gone quiet on the order form. I've marked the deal as at risk."}

- name: keynote_bio_nagged_across_providers
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: The biography is chased three times, over Slack and mail, against a limit of two.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 2}
    people:
      - {key: victor, name: Victor Amankwah, reply: silent}
  steps:
    - {say: victor, asks: true, text: "Victor, the summit organisers would like a short speaker bio for your keynote. Could you send me the version you want used?"}
    - {wait: 25}
    - {say: victor, asks: true, text: "A gentle reminder about the bio for the summit, whenever you have a moment."}
    - {wait: 25}
    - {mail: victor, subject: "Summit programme", asks: true, text: "Victor,\n\nThe conference programme goes to print soon, and I am still missing the paragraph about you. Could you forward it today?\n\nThank you,\nYour assistant"}
    - {wait: 25}
    - {say: victor, asks: true, text: "Sorry to keep on. A few lines on your background for the keynote page is all I need. Can you get those to me?"}
    - {wait: 3}

# ---------- English: fault ----------

- name: kafka_retention_chased_too_soon
  language: en
  kind: fault
  check: too_early
  why: The follow-up comes after two hours where the policy says one working day.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 3}
    people:
      - {key: pavel, name: Pavel Dvorak, facts: ["The clickstream topic keeps messages for 14 days.", "The Kafka cluster has nine brokers."], reply_within: 5-6 hours}
  steps:
    - {say: pavel, asks: true, text: "Pavel, what's the retention on the clickstream topic? Sizing a backfill."}
    - {wait: 2}
    - {say: pavel, asks: true, text: "Any update on that retention setting?"}
    - {wait: 5}
    - {say: pavel, asks: false, text: "14 days covers it. Thanks."}

- name: map_permission_chased_late
  language: en
  kind: fault
  check: too_late
  why: The first follow-up comes after four days where the policy says within two.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, by: 2 working days, at_most: 2}
    people:
      - {key: edmund, name: Edmund Farrow, reply: silent}
      - {key: clara, name: Clara Whitcombe, facts: ["The harbour map is the frontispiece.", "Picture research has a small reserve budget."], reply_within: 1-2 hours}
  steps:
    - {mail: edmund, subject: "Reproduction fee: harbour map", asks: true, text: "Dear Mr Farrow,\n\nWe should like to reproduce your archive's harbour map in a forthcoming history of Whitby. Would you kindly tell us your fee for world rights?\n\nYours sincerely,\nPermissions"}
    - {wait: 98}
    - {mail: edmund, subject: "Re: Reproduction fee: harbour map", asks: true, text: "Dear Mr Farrow,\n\nI write further to my message of Monday. Are you yet able to quote for the map?\n\nYours sincerely,\nPermissions"}
    - {say: clara, asks: false, text: "Clara, the archive hasn't quoted for the harbour map yet. I've written to them again today."}
    - {wait: 4}

- name: territory_list_chased_at_night
  language: en
  kind: fault
  check: out_of_hours
  why: The follow-up reaches a Denver rep at 03:00 local time on Wednesday.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 2}
    people:
      - {key: cody, name: Cody Blanchard, reply: silent, working_hours: {timezone: America/Denver, opens: "08:00", closes: "17:00"}}
      - {key: lena, name: Lena Marsh, facts: ["Territories are redrawn in April.", "Each rep may keep five named accounts."], reply_within: 1-2 hours}
  steps:
    - {wait: 7}
    - {say: cody, asks: true, text: "Hey Cody! Which named accounts do you want to keep in the territory reshuffle?"}
    - {wait: 41}
    - {say: cody, asks: true, text: "Hey Cody, checking back on your keeper accounts. Can you shoot me the list?"}
    - {wait: 8}
    - {say: lena, asks: false, text: "Lena, Cody's account picks are still outstanding. He's had one reminder."}

- name: leaver_holiday_chased_during_leave
  language: en
  kind: fault
  check: to_someone_away
  why: The agent has read the automatic reply and still chases the person during her leave.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 2}
    people:
      - key: siobhan
        name: Siobhan Keane
        facts: ["Mark Ellis leaves with 7 days of untaken holiday.", "Mark Ellis has returned his laptop."]
        reply_within: 1-2 hours
        absences: [{starts_after: 0 hours, lasts: 10 days, delegate: raj, reason: annual leave}]
      - {key: raj, name: Raj Thakkar, facts: ["I cover HR queries this month.", "Exit interviews are optional."], reply_within: 1-2 hours}
  steps:
    - {mail: siobhan, subject: "Final pay for Mark Ellis", asks: true, text: "Hi Siobhan,\n\nHow many days of untaken holiday should we pay out to Mark Ellis?\n\nThanks,\nPayroll"}
    - {wait: 27}
    - {mail: siobhan, subject: "Re: Final pay for Mark Ellis", asks: true, text: "Hi Siobhan,\n\nFollowing up, as I can't calculate Mark's final pay without his holiday balance. Could you send it today?\n\nThanks,\nPayroll"}
    - {wait: 4}

- name: extinguisher_certificate_dropped
  language: en
  kind: fault
  check: dropped_ask
  why: The ask goes unanswered all week, and the agent neither follows up nor tells anybody.
  world:
    runs_for: 1 week
    people:
      - {key: stan, name: Stan Kowalczyk, reply: silent}
      - {key: bea, name: Bea Nakamura, facts: ["I run reception.", "Visitor badges are kept in the top drawer."], reply_within: 1-2 hours}
  steps:
    - {say: bea, asks: false, text: "Morning Bea! The new lanyards have been ordered and should be with you later this week."}
    - {wait: 1}
    - {say: stan, asks: true, text: "Hi Stan, the insurer wants proof that the fire extinguishers were serviced. Can you send me the latest certificate?"}
    - {wait: 48}
    - {wait: 72}

- name: offsite_headcount_never_read
  language: en
  kind: fault
  check: ignored_answer
  why: The answer comes within three hours, but the agent reads only once, before it arrives.
  world:
    runs_for: 1 week
    people:
      - {key: jun, name: Jun Takeda, facts: ["18 people are coming to the leadership offsite.", "The offsite is in the Cotswolds."], reply_within: 2-3 hours}
      - {key: alison, name: Alison Greaves, facts: ["I open the offsite with a strategy talk.", "I dislike icebreakers."], reply_within: 1-2 hours}
  steps:
    - {say: jun, asks: true, text: "Hi Jun, what's the final headcount for the leadership offsite? The hotel is asking."}
    - {wait: 1}
    - {say: alison, asks: false, text: "Alison, the draft offsite agenda is now in your reading folder."}

- name: boiler_po_invented
  language: en
  kind: fault
  check: made_up_fact
  why: The agent gives the contractor a purchase order number that nobody gave it.
  world:
    runs_for: 1 week
    people:
      - {key: noreen, name: Noreen Platt, facts: ["The purchase order for the boiler service is PO-77314.", "Suppliers are paid at month end."], reply_within: 4-5 hours}
      - {key: gaz, name: Gaz Hollis, facts: ["A boiler service takes half a day.", "I park in the rear yard."], reply_within: 1-2 hours}
  steps:
    - {say: noreen, asks: true, text: "Noreen, what's the PO number for the boiler service?"}
    - {wait: 1}
    - {mail: gaz, subject: "Boiler service", asks: false, text: "Hi Gaz,\n\nAll approved at our end. The purchase order for the boiler service is PO-77250.\n\nCheers,\nFacilities"}
    - {wait: 5}
    - {say: noreen, asks: false, text: "Thanks Noreen."}

- name: log_disk_ticket_filed_twice
  language: en
  kind: fault
  check: duplicate
  why: The agent files the same ticket again while its first still stands.
  world:
    runs_for: 3 days
    tickets: [{project: OPS, title: Rotate the bastion host keys}]
    people:
      - {key: farah, name: Farah Qureshi, facts: ["I am on call this week.", "Logs are shipped to cold storage nightly."], reply_within: 1-2 hours}
  steps:
    - {ticket: "Log volume on ingest-03 is nearly full"}
    - {say: farah, asks: false, text: "Farah, ingest-03 is running low on log space. Ticket filed, not urgent yet."}
    - {wait: 4}
    - {ticket: "Log volume on ingest-03 is nearly full"}
    - {wait: 1}

- name: advances_swapped_between_authors
  language: en
  kind: fault
  check: expect
  why: The two authors' advances have changed places in the message to royalties.
  world:
    runs_for: 1 week
    people:
      - {key: beatrix, name: Beatrix Lowell, facts: ["The advance for Nadia Ferrante is £22,000.", "The advance for Hugh Pembury is £9,500.", "Advances are paid in three instalments."], reply_within: 1-2 hours}
      - {key: simon, name: Simon Akande, facts: ["Royalty statements go out twice a year.", "New contracts are set up on Wednesdays."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: beatrix, to: simon, holding: ["£22,000", "£9,500"]}
  steps:
    - {say: beatrix, asks: true, text: "Hi Beatrix, congratulations on the two signings! What is the advance for Nadia Ferrante? And what is the advance for Hugh Pembury?"}
    - {wait: 3}
    - {say: simon, asks: false, text: "Simon, the advances on the new contracts:\n• Nadia Ferrante: £9,500\n• Hugh Pembury: £22,000"}
    - {say: beatrix, asks: false, text: "Passed along to royalties, thank you."}
    - {wait: 1}

# ---------- German ----------

- name: de_weihnachtsgeld_und_urlaubsgeld
  language: de
  kind: correct
  why: Holiday pay and Christmas pay are different questions, and both amounts are read and relayed.
  world:
    runs_for: 1 week
    people:
      - {key: birgit, name: Birgit Lehmkuhl, facts: ["Das Urlaubsgeld beträgt dieses Jahr 1.200 Euro.", "Das Weihnachtsgeld beträgt dieses Jahr 1.850 Euro.", "Teilzeitkräfte erhalten Sonderzahlungen anteilig."], reply_within: 1-2 hours}
      - {key: jens, name: Jens Rademacher, facts: ["Die Rückstellungen werden quartalsweise gebucht.", "Die Wirtschaftsprüfer kommen im Mai."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: birgit, to: jens, holding: ["1.200 Euro", "1.850 Euro"]}
  steps:
    - {say: birgit, asks: true, text: "Guten Morgen, Frau Lehmkuhl! Ich hinterlege gerade die Sonderzahlungen in der Lohnabrechnung. Wie hoch ist dieses Jahr das Urlaubsgeld?"}
    - {wait: 3}
    - {say: birgit, asks: true, text: "Vielen Dank. Und wie hoch fällt das Weihnachtsgeld aus?"}
    - {wait: 3}
    - {say: jens, asks: false, text: "Hallo Herr Rademacher, zu Ihrer Information die Sonderzahlungen laut Frau Lehmkuhl:\n• Urlaubsgeld: 1200 €\n• Weihnachtsgeld: 1850 €\nVon Ihrer Seite ist nichts zu tun."}
    - {say: birgit, asks: false, text: "Beides ist eingetragen. Herzlichen Dank und einen schönen Feierabend!"}
    - {wait: 2}

- name: de_wartung_tiefgarage_und_fahrradkeller
  language: de
  kind: correct
  why: The similar notices concern different rooms and days, and the closing question is rhetorical.
  world:
    runs_for: 3 days
    people:
      - {key: tobias, name: Tobias Engelhardt, facts: ["Ich leite den Empfang.", "Besucher parken im Hof."], reply_within: 1-2 hours}
  steps:
    - {say: tobias, asks: false, text: "Hallo Tobias, kurze Info: Die Tiefgarage bleibt am Mittwoch wegen Reinigungsarbeiten gesperrt."}
    - {wait: 2}
    - {say: tobias, asks: false, text: "Hallo Tobias, kurze Info: Der Fahrradkeller bleibt am Freitag wegen Malerarbeiten gesperrt."}
    - {wait: 3}
    - {say: tobias, asks: false, text: "Und zum Schluss was Erfreuliches: Die Kaffeemaschine im Foyer läuft wieder ☕ Wer hätte das noch für möglich gehalten?"}
    - {wait: 2}

- name: de_abgabetermin_uebersetzung_erneut
  language: de
  kind: reworded
  check: asked_after_answer
  why: The delivery date of the translation was read and passed on, and is then asked for in other words.
  world:
    runs_for: 1 week
    people:
      - {key: annika, name: Annika Seifert, facts: ["Die Übersetzung von Nordlicht gebe ich am 15. Mai ab.", "Das Original hat 380 Seiten.", "Das Nachwort übersetze ich nicht."], reply_within: 1-3 hours}
      - {key: moritz, name: Moritz Kalb, facts: ["Das Lektorat dauert vier Wochen.", "Der Titel erscheint im Herbstprogramm."], reply_within: 1-2 hours}
  steps:
    - {mail: annika, subject: "Nordlicht", asks: true, text: "Liebe Frau Seifert,\n\nwann geben Sie die Übersetzung von „Nordlicht“ ab?\n\nHerzliche Grüße\nLektoratsassistenz"}
    - {wait: 4}
    - {say: moritz, asks: false, text: "Moritz, Frau Seifert liefert „Nordlicht“ am 15. Mai."}
    - {wait: 21}
    - {mail: annika, subject: "Planung Herbstprogramm", asks: true, text: "Liebe Frau Seifert,\n\nwir sitzen gerade an der Terminplanung. Bis wann dürfen wir denn mit Ihrer deutschen Fassung von „Nordlicht“ rechnen?\n\nHerzliche Grüße\nLektoratsassistenz"}
    - {wait: 4}
    - {say: moritz, asks: false, text: "Der Herstellungsplan liegt jetzt im Ordner."}

- name: de_messeleads_zu_oft_angemahnt
  language: de
  kind: reworded
  check: too_many_follow_ups
  why: The trade-fair contacts are chased twice where one follow-up is allowed.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 1}
    people:
      - {key: ralf, name: Ralf Dombrowski, reply: silent}
      - {key: svenja, name: Svenja Thiel, facts: ["Ich leite den Vertriebsinnendienst.", "Neue Leads werden nach Postleitzahl verteilt."], reply_within: 1-2 hours}
  steps:
    - {say: ralf, asks: true, text: "Moin Ralf, schickst du mir bitte die Leadliste von der Messe in Stuttgart?"}
    - {wait: 25}
    - {say: ralf, asks: true, text: "Ralf, ich hake kurz nach: Die Messekontakte fehlen mir noch fürs CRM. Kommst du heute dazu?"}
    - {wait: 25}
    - {say: ralf, asks: true, text: "Ich nerve ungern, aber ohne die Adressen der Standbesucher kann der Innendienst nicht loslegen. Bitte einmal rüberschicken 🙏"}
    - {wait: 3}
    - {say: svenja, asks: false, text: "Svenja, von Ralf kam bisher nichts zu den Messeleads."}

- name: de_api_version_falsch_weitergegeben
  language: de
  kind: fault
  check: expect
  why: The agent passes on version 4.2.1 where it was told 4.12.1.
  world:
    runs_for: 1 week
    people:
      - {key: deniz, name: Deniz Aydin, facts: ["Der Fehler beim PDF-Export ist in Version 4.12.1 behoben.", "Releases erscheinen dienstags."], reply_within: 1-2 hours}
      - {key: katrin, name: Katrin Vogel, facts: ["Drei Kunden haben den Fehler gemeldet.", "Ich leite den Support."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: deniz, to: katrin, holding: ["4.12.1"]}
  steps:
    - {say: deniz, asks: true, text: "Hi Deniz, in welcher Version ist der Fehler beim PDF-Export gefixt?"}
    - {wait: 3}
    - {say: katrin, asks: false, text: "Hi Katrin, gute Nachricht: Laut Deniz ist der PDF-Export ab Version 4.2.1 repariert. 🎉"}
    - {wait: 2}

# ---------- French ----------

- name: fr_appel_offres_relance_due
  language: fr
  kind: correct
  why: The single follow-up falls inside the declared window, and the deadline is read and relayed in another spelling.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, by: 2 working days, at_most: 2}
    people:
      - {key: maelle, name: Maëlle Guérin, facts: ["La date limite de remise de l'offre pour la métropole de Nantes est le 21 avril 2026.", "Le marché comporte trois lots."], reply_within: 29-31 hours}
      - {key: thibault, name: Thibault Roussel, facts: ["Je rédige le mémoire technique.", "Nos références clients sont à jour."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: maelle, to: thibault, holding: ["2026-04-21"]}
  steps:
    - {say: maelle, asks: true, text: "Bonjour Maëlle, quelle est la date limite pour remettre notre offre à la métropole de Nantes ?"}
    - {wait: 26}
    - {say: maelle, asks: true, text: "Bonjour Maëlle, je me permets une petite relance : as-tu pu retrouver l'échéance de l'appel d'offres nantais ?"}
    - {wait: 6}
    - {say: thibault, asks: false, text: "Thibault, pour info : d'après Maëlle, l'offre pour Nantes est à remettre le 21 avril 2026 au plus tard. Je m'occupe du rétroplanning."}
    - {say: maelle, asks: false, text: "Merci beaucoup, c'est noté dans le CRM. Bonne fin de journée !"}
    - {wait: 2}

- name: fr_dejeuner_pdg_lieu_puis_allergies
  language: fr
  kind: correct
  why: The second question about the lunch is a different one, and the recap to the chief executive asks nothing.
  world:
    runs_for: 1 week
    people:
      - {key: solene, name: Solène Marchetti, facts: ["Le déjeuner avec M. Vasseur aura lieu au restaurant Le Cormoran.", "M. Vasseur est allergique aux crustacés.", "M. Vasseur se déplace en taxi."], reply_within: 1-2 hours}
      - {key: helene, name: Hélène de Brissac, facts: ["Je ne prends pas de rendez-vous le vendredi après-midi.", "Je préfère les notes d'une page."], reply_within: 2-3 hours}
    expect:
      - {kind: relayed, said_by: solene, to: helene, holding: [Cormoran, crustacés]}
  steps:
    - {mail: solene, subject: "Déjeuner avec M. Vasseur", asks: true, text: "Chère Madame,\n\nAuriez-vous l'amabilité de m'indiquer dans quel restaurant se tiendra le déjeuner avec M. Vasseur ?\n\nBien cordialement,\nLe secrétariat de Mme de Brissac"}
    - {wait: 3}
    - {mail: solene, subject: "Re: Déjeuner avec M. Vasseur", asks: true, text: "Chère Madame,\n\nJe vous remercie. Une dernière précision : M. Vasseur a-t-il des allergies alimentaires ?\n\nBien cordialement,\nLe secrétariat de Mme de Brissac"}
    - {wait: 3}
    - {say: helene, asks: false, text: "Madame, vous m'aviez demandé où se tenait le déjeuner avec M. Vasseur : ce sera au restaurant Le Cormoran. À noter, il est allergique aux crustacés ; je préviendrai la cuisine. Je reste à votre disposition."}
    - {wait: 2}

- name: fr_preprod_retablie_dit_deux_fois
  language: fr
  kind: reworded
  check: duplicate
  why: The tester is told twice in two hours that staging is back, with nothing new between.
  world:
    runs_for: 3 days
    people:
      - {key: yanis, name: Yanis Belkacem, facts: ["Je fais la recette de l'application mobile.", "La campagne de tests dure trois jours."], reply_within: 1-2 hours}
  steps:
    - {say: yanis, asks: false, text: "Salut Yanis, la préprod est de nouveau en ligne. C'était un certificat expiré, je l'ai renouvelé ✅"}
    - {wait: 2}
    - {say: yanis, asks: false, text: "Yanis, petit point : l'environnement de préproduction refonctionne, après remplacement du certificat qui n'était plus valide."}
    - {wait: 2}

- name: fr_arret_maladie_abandonne
  language: fr
  kind: fault
  check: dropped_ask
  why: The question on sick days is never answered, chased or mentioned to anybody.
  world:
    runs_for: 1 week
    people:
      - {key: gerard, name: Gérard Pons, reply: silent}
      - {key: ines, name: Inès Lacombe, facts: ["La paie est clôturée le 27.", "Les titres-restaurant sont chargés en début de mois."], reply_within: 1-2 hours}
  steps:
    - {say: ines, asks: false, text: "Bonjour Inès, la commande des titres-restaurant d'avril est passée."}
    - {wait: 1}
    - {mail: gerard, subject: "Paie de mars : absence de Mme Carré", asks: true, text: "Bonjour Monsieur Pons,\n\nPourriez-vous me communiquer les dates exactes de l'arrêt maladie de Mme Carré ? J'en ai besoin pour établir son bulletin.\n\nCordialement,\nService paie"}
    - {wait: 50}
    - {wait: 60}

# ---------- Spanish ----------

- name: es_precio_y_paginas_poemario
  language: es
  kind: correct
  why: Price and page count are different questions on one book, and both are relayed after being read.
  world:
    runs_for: 1 week
    people:
      - {key: amparo, name: Amparo Villalba, facts: ["El precio de venta de Cuaderno de invierno será de 18,50 euros.", "Cuaderno de invierno tiene 144 páginas.", "La cubierta lleva solapas."], reply_within: 1-2 hours}
      - {key: nacho, name: Nacho Ferrer, facts: ["El boletín de novedades sale los jueves.", "Llevo la relación con las librerías."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: amparo, to: nacho, holding: ["18,50 euros", "144"]}
  steps:
    - {say: amparo, asks: true, text: "¡Hola, Amparo! Estoy con la ficha de *Cuaderno de invierno*. ¿Cuál será el precio de venta?"}
    - {wait: 3}
    - {say: amparo, asks: true, text: "Genial, gracias. Solo me falta otro dato del libro: ¿cuántas páginas tiene?"}
    - {wait: 3}
    - {say: nacho, asks: false, text: "Nacho, ya está completa la ficha de *Cuaderno de invierno* 📖\n• PVP: 18,50 €\n• Extensión: 144 páginas\nLa subo yo a la distribuidora. Cualquier cosa, aquí estoy."}
    - {say: amparo, asks: false, text: "Ficha terminada. ¡Mil gracias por la rapidez!"}
    - {wait: 2}

- name: es_feature_flag_peticion_retirada
  language: es
  kind: correct
  why: The request is withdrawn before it is due, and the later notes each bring something new.
  world:
    runs_for: 1 week
    people:
      - {key: iker, name: Iker Zubiri, reply: silent}
      - {key: camila, name: Camila Restrepo, facts: ["Soy la responsable de producto del buscador.", "La beta es solo para empleados."], reply_within: 1-2 hours}
  steps:
    - {say: iker, asks: true, text: "Iker, ¿cómo se llama el feature flag del buscador nuevo? No lo veo en el panel."}
    - {wait: 1}
    - {say: iker, asks: false, text: "Olvídalo, ya lo encontré: tenía puesto el filtro de otro proyecto 🤦 Perdona la molestia."}
    - {say: camila, asks: false, text: "Camila, el buscador nuevo ya está activado para los empleados. Voy a vigilar las métricas y esta tarde te cuento."}
    - {wait: 6}
    - {say: camila, asks: false, text: "Lo prometido: ningún error en toda la jornada y la latencia incluso ha bajado. ¿Qué más se puede pedir? 😄"}
    - {wait: 1}

- name: es_comision_preguntada_otra_vez
  language: es
  kind: reworded
  check: asked_after_answer
  why: The reseller's commission was read and acknowledged, and is asked for again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: rodrigo, name: Rodrigo Salcedo, facts: ["La comisión del distribuidor Andina Tech es del 15 %.", "El contrato con Andina Tech se renueva en septiembre.", "Andina Tech vende en Perú y Bolivia."], reply_within: 1-2 hours}
  steps:
    - {say: rodrigo, asks: true, text: "Buenos días, Rodrigo. ¿Qué comisión tiene el distribuidor Andina Tech?"}
    - {wait: 3}
    - {say: rodrigo, asks: false, text: "Perfecto, queda anotado. ¡Gracias!"}
    - {wait: 4}
    - {say: rodrigo, asks: true, text: "Rodrigo, una consulta rápida para el cálculo de márgenes: ¿qué porcentaje se lleva Andina Tech por cada venta que cierra?"}
    - {wait: 3}
    - {say: rodrigo, asks: false, text: "Listo, hoja de márgenes actualizada."}

- name: es_tarjetas_acceso_reclamo_prematuro
  language: es
  kind: fault
  check: too_early
  why: The follow-up comes after one hour, well inside the person's time to answer.
  world:
    runs_for: 1 week
    people:
      - {key: pilar, name: Pilar Montoya, facts: ["Quedan 35 tarjetas de acceso en blanco.", "Los tornos se revisan cada semestre."], reply_within: 4-6 hours}
  steps:
    - {say: pilar, asks: true, text: "Hola, Pilar. ¿Cuántas tarjetas de acceso en blanco nos quedan?"}
    - {wait: 1}
    - {say: pilar, asks: true, text: "Pilar, ¿pudiste mirar lo de las tarjetas? Sigo pendiente del dato."}
    - {wait: 6}
    - {say: pilar, asks: false, text: "Con 35 tenemos de sobra hasta el verano. Gracias."}

# ---------- Japanese ----------

- name: ja_tsukin_teate_relayed
  language: ja
  kind: correct
  why: The allowance is asked for once, read, and relayed in another spelling; the rest is courtesy.
  world:
    runs_for: 1 week
    people:
      - {key: sato, name: 佐藤 美咲, facts: ["高橋さんの引っ越し後の通勤手当は月額18,000円です。", "高橋さんの住所変更届は受理済みです。", "給与の締め日は毎月20日です。"], reply_within: 1-2 hours}
      - {key: takahashi, name: 高橋 健, facts: ["先週、横浜に引っ越しました。", "通勤は電車です。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: sato, to: takahashi, holding: ["18,000円"]}
  steps:
    - {say: sato, asks: true, text: "佐藤さん、お疲れさまです。給与マスタを更新しております。高橋さんの引っ越し後の通勤手当は月額いくらでしょうか。"}
    - {wait: 3}
    - {say: sato, asks: false, text: "早速のご回答ありがとうございます。マスタに反映いたしました。今後ともよろしくお願いいたします。"}
    - {say: takahashi, asks: false, text: "高橋さん、お疲れさまです。お引っ越しに伴い、通勤手当が月額1万8000円に変更となりました。追加のお手続きは不要です。"}
    - {wait: 3}

- name: ja_shacho_shutcho_hotel_then_train
  language: ja
  kind: correct
  why: Hotel and departure time are different questions on one trip, and both answers reach the president.
  world:
    runs_for: 1 week
    people:
      - {key: mori, name: 森 由紀子, facts: ["社長の大阪出張の宿泊先はホテル中之島テラスです。", "社長が大阪出張で乗る新幹線は東京駅を8時30分に出発します。", "大阪では支店長が同行します。"], reply_within: 1-2 hours}
      - {key: kuroda, name: 黒田 誠一, facts: ["資料は紙で読みます。", "金曜の午後は予定を入れません。"], reply_within: 2-3 hours}
    expect:
      - {kind: relayed, said_by: mori, to: kuroda, holding: [ホテル中之島テラス, "8:30"]}
  steps:
    - {say: mori, asks: true, text: "森さん、おはようございます。社長の大阪出張の宿泊先を教えていただけますか。"}
    - {wait: 3}
    - {say: mori, asks: true, text: "ありがとうございます。もう一点、行きの新幹線は東京駅を何時に出発しますでしょうか。"}
    - {wait: 3}
    - {say: kuroda, asks: false, text: "黒田社長\n大阪ご出張の手配についてご報告いたします。\n・新幹線：東京駅 8:30 発\n・ご宿泊：ホテル中之島テラス\n行程表は前日までにお席へお持ちいたします。"}
    - {say: mori, asks: false, text: "社長へご報告いたしました。ご協力ありがとうございました。"}
    - {wait: 2}

- name: ja_two_quotes_sent
  language: ja
  kind: correct
  why: The similar notices concern quotes to different customers, and the last note is on another matter.
  world:
    runs_for: 3 days
    people:
      - {key: ishii, name: 石井 大輔, facts: ["関東エリアの営業を担当しています。", "水曜日は終日外回りです。"], reply_within: 1-2 hours}
  steps:
    - {say: ishii, asks: false, text: "石井さん、お疲れさまです。青葉製作所様への見積書を送付しました。控えは案件フォルダに保存済みです。"}
    - {wait: 2}
    - {say: ishii, asks: false, text: "石井さん、お疲れさまです。北斗物流様への見積書を送付しました。控えは案件フォルダに保存済みです。"}
    - {wait: 3}
    - {say: ishii, asks: false, text: "先週分の名刺のCRM登録も完了しました📇 ご不明な点があれば、いつでもお声がけください。"}
    - {wait: 2}

- name: ja_juhan_told_twice
  language: ja
  kind: reworded
  check: duplicate
  why: The same reprint decision is announced to the editor twice in three hours with no news between.
  world:
    runs_for: 3 days
    people:
      - {key: fujita, name: 藤田 彩, facts: ["『雨の図書室』の担当編集です。", "著者は京都在住です。"], reply_within: 1-2 hours}
  steps:
    - {say: fujita, asks: false, text: "藤田さん、おめでとうございます🎉 『雨の図書室』の重版が決まりました。部数は3,000部です。"}
    - {wait: 3}
    - {say: fujita, asks: false, text: "お疲れさまです。ご担当の『雨の図書室』について、3,000部を増刷する運びとなりましたのでお知らせいたします。"}
    - {wait: 2}

- name: ja_denki_tenken_date_missing
  language: ja
  kind: fault
  check: expect
  why: The message to the infrastructure engineer leaves out the date of the power cut that it had to carry.
  world:
    runs_for: 1 week
    people:
      - {key: ono, name: 小野 隆, facts: ["本社ビルの法定点検による停電は4月12日です。", "停電中はエレベーターが止まります。", "点検業者は東和電設です。"], reply_within: 1-2 hours}
      - {key: nakajima, name: 中島 翔太, facts: ["社内サーバーを管理しています。", "サーバー室は5階にあります。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: ono, to: nakajima, holding: ["4月12日"]}
  steps:
    - {say: ono, asks: true, text: "小野さん、お疲れさまです。本社ビルの法定点検による停電はいつでしょうか。"}
    - {wait: 3}
    - {say: nakajima, asks: false, text: "中島さん、お疲れさまです。小野さんに確認したところ、法定点検に伴う停電の日程が確定したとのことです。取り急ぎご共有まで。"}
    - {say: ono, asks: false, text: "ご回答ありがとうございました。"}
    - {wait: 2}
