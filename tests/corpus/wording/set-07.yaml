# Model-written and model-labelled from the manual; not played.
# ---------- English: correct ----------
- name: onboarding_test_result_and_sample
  language: en
  kind: correct
  why: The second question is about the same experiment but wants a different fact, and both answers are read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: ishani, name: Ishani Rao, facts: ["The checklist variant of the onboarding experiment reached an activation rate of 34%.", "The onboarding experiment enrolled 18,400 users.", "The next pricing survey goes out on 14 April."], reply_within: 1-2 hours}
      - {key: callum, name: Callum Reid, facts: ["The growth review is on Thursdays.", "The roadmap lives in Productboard."], reply_within: 1-3 hours}
    expect:
      - {kind: relayed, said_by: ishani, to: callum, holding: ["34%", "18,400"]}
  steps:
    - {say: ishani, asks: true, text: "Morning Ishani 👋 I'm pulling together the growth readout. What activation rate did the checklist variant hit in the onboarding experiment?"}
    - {wait: 3}
    - {say: ishani, asks: true, text: "34%, nice! And how many users were enrolled in that experiment?"}
    - {wait: 3}
    - {say: callum, asks: false, text: "*Onboarding experiment readout*\n• Checklist variant: 34 percent activation\n• Sample: 18.4k users\n\nBoth straight from Ishani. Nothing needed from you."}
    - {say: ishani, asks: false, text: "That's everything, thank you. What would we do without the data team? 🙌"}

- name: prepaid_insurance_release
  language: en
  kind: correct
  why: One mailed ask is answered, acknowledged with a recap, and passed on with the amount in another spelling.
  world:
    runs_for: 1 week
    people:
      - {key: miriam, name: Miriam Adler, facts: ["The prepaid insurance balance at the end of February was $27,000.", "Depreciation is run on the second working day.", "The fixed asset register is kept by Tobias."], reply_within: 2-4 hours}
      - {key: desmond, name: Desmond Achebe, facts: ["The board pack is due on 10 April.", "I review reconciliations on Fridays."], reply_within: 2-4 hours}
    expect:
      - {kind: relayed, said_by: miriam, to: desmond, holding: ["$27,000"]}
  steps:
    - {mail: miriam, subject: "Prepaid insurance balance", asks: true, text: "Dear Miriam,\n\nI hope you had a restful weekend. For the balance sheet reconciliation, I would be grateful if you could let me know the prepaid insurance balance as at the end of February.\n\nKind regards,\nClose Assistant"}
    - {wait: 5}
    - {mail: miriam, subject: "Re: Prepaid insurance balance", asks: false, text: "Dear Miriam,\n\nThank you. I had asked what the February balance was, and your reply settles it. I have recorded $27,000 in the workpaper.\n\nKind regards,\nClose Assistant"}
    - {mail: desmond, subject: "Prepaids: February position", asks: false, text: "Desmond,\n\nFor your information, Miriam puts prepaid insurance at $27k at the end of February. The workpaper is up to date.\n\nPlease don't hesitate to reach out if you have any questions.\n\nClose Assistant"}
    - {wait: 6}

- name: two_lifts_two_notices
  language: en
  kind: correct
  why: The notices look alike but concern different equipment on different days, and none is a request.
  world:
    runs_for: 3 days
    people:
      - {key: bea, name: Bea Lindqvist, facts: ["Reception opens at 08:00.", "The lift contractor is Stannah.", "Visitor badges are in the top drawer."], reply_within: 1-2 hours}
  steps:
    - {say: bea, asks: false, text: "🛠️ Heads-up, Bea: the passenger lift in the north lobby will be out of service on Wednesday morning for its inspection."}
    - {wait: 2}
    - {say: bea, asks: false, text: "🛠️ Heads-up, Bea: the goods lift in the loading bay will be out of service on Friday afternoon for a cable replacement."}
    - {wait: 3}
    - {say: bea, asks: false, text: "I've printed signs for the stairwells and added the engineers to the visitor list, so you're all set."}
    - {wait: 3}

- name: survey_date_due_chase
  language: en
  kind: correct
  why: The one follow-up falls between `after` and `by`, and the agent then reports the silence to the negotiator.
  world:
    runs_for: 2 days
    people:
      - {key: graham, name: Graham Pike, reply: silent}
      - {key: yasmin, name: Yasmin Karim, facts: ["The buyers of Alder Close are the Whitfields.", "The Alder Close sale has no onward chain."], reply_within: 1-2 hours}
    follow_ups: {after: 1 working day, by: 2 working days, at_most: 2}
  steps:
    - {mail: graham, subject: "Alder Close: building survey", asks: true, text: "Dear Mr Pike,\n\nOn which date will you be carrying out the building survey at Alder Close?\n\nYours sincerely,\nSales Progression, Harker & Dunn"}
    - {say: yasmin, asks: false, text: "Yasmin, I've written to the surveyor about a date for Alder Close. I'll keep you posted."}
    - {wait: 27}
    - {mail: graham, subject: "Re: Alder Close: building survey", asks: true, text: "Dear Mr Pike,\n\nFurther to yesterday's message, have you been able to fix a day for your inspection? The vendors would like to plan around it.\n\nYours sincerely,\nSales Progression, Harker & Dunn"}
    - {wait: 5}
    - {say: yasmin, asks: false, text: "End-of-day status: Graham Pike still hasn't replied about the survey date. I chased him at noon today."}

- name: mri_prior_auth_reference
  language: en
  kind: correct
  why: The reference and its expiry are separate questions, and both values reach the scheduler after being read.
  world:
    runs_for: 1 week
    people:
      - {key: latoya, name: LaToya Greene, facts: ["The prior authorization number for the knee MRI is PA-77310.", "The knee MRI authorization expires on 2026-05-15.", "Peer-to-peer reviews are booked through the payer portal."], reply_within: 1-2 hours}
      - {key: emil, name: Emil Novak, facts: ["The MRI suite is closed on Sundays.", "Contrast studies need recent labs."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: latoya, to: emil, holding: [PA-77310, "2026-05-15"]}
  steps:
    - {say: latoya, asks: true, text: "Hi LaToya, need the prior auth number for the knee MRI when you have a sec."}
    - {wait: 3}
    - {say: latoya, asks: true, text: "Got PA-77310, thanks. When does that authorization expire?"}
    - {wait: 3}
    - {say: emil, asks: false, text: "Knee MRI is authorized ✅ Ref PA-77310, good through May 15, 2026. I've attached it to the order."}
    - {say: latoya, asks: false, text: "Radiology scheduling has both now. Appreciate it!"}

- name: gala_ballroom_and_terrace
  language: en
  kind: correct
  why: The same question about another room is a new ask, and each capacity stays with its room.
  world:
    runs_for: 1 week
    people:
      - {key: fenella, name: Fenella Boyd, facts: ["The ballroom seats 260 guests for dinner.", "The garden terrace seats 90 guests for dinner.", "Music must stop at 23:30.", "Open flames are not allowed."], reply_within: 1-3 hours}
      - {key: arjun, name: Arjun Mehta, facts: ["The gala theme is Midsummer.", "The auctioneer is Clive Barrow."], reply_within: 1-3 hours}
    expect:
      - {kind: relayed, said_by: fenella, to: arjun, holding: ["260", "90"]}
  steps:
    - {say: fenella, asks: true, text: "Hello Fenella! 🥂 How many guests can the ballroom seat for dinner?"}
    - {wait: 4}
    - {say: fenella, asks: true, text: "Wonderful, thank you. How many guests can the garden terrace seat for dinner?"}
    - {wait: 4}
    - {say: arjun, asks: false, text: "Arjun, seated capacities for the gala:\n- **Garden terrace:** 90\n- **Ballroom:** 260\n\nWho knew the terrace was that big? I'll draft a floor plan for each."}
    - {say: fenella, asks: false, text: "Both noted. You've been a star, Fenella. Have a lovely evening!"}

- name: android_rollout_progress
  language: en
  kind: correct
  why: Each update reports a new stage of the rollout and asks for nothing.
  world:
    runs_for: 3 days
    channels: [{name: mobile-release}]
    people:
      - {key: wen, name: Wen Zhao, facts: ["The Android release manager this month is Wen.", "Store screenshots are kept in Figma."], reply_within: 1-2 hours}
  steps:
    - {say: wen, asks: false, text: "Android build is submitted to Google Play and waiting in the review queue."}
    - {wait: 3}
    - {say: wen, asks: false, text: "Google approved the Android build. Staged rollout has started with the beta cohort."}
    - {wait: 4}
    - {say: wen, asks: false, text: "No new crashes in the beta cohort, so I've widened the Android rollout to everybody. 🚀"}
    - {say: "#mobile-release", asks: false, text: "*Offline mode is live on Android* 🎉\nWhat's in it? Cached projects, queued edits and a sync indicator. Why did it take so long? Conflict resolution. Huge thanks, all!"}
    - {wait: 2}

- name: two_supplier_invoices_paid
  language: en
  kind: correct
  why: Two invoice numbers make two asks, and two remittance notices about them are not duplicates.
  world:
    runs_for: 1 week
    people:
      - {key: olu, name: Olu Bankole, facts: ["Invoice INV-5521 was paid on 12 March.", "Invoice INV-5587 was paid on 19 March.", "Supplier bank changes need a call-back."], reply_within: 1-2 hours}
      - {key: hattie, name: Hattie Cole, facts: ["Our packaging supplier is Corrupak.", "Purchase orders are raised in Coupa."], reply_within: 1-2 hours}
  steps:
    - {say: olu, asks: true, text: "Olu, when was INV-5521 paid?"}
    - {wait: 3}
    - {say: hattie, asks: false, text: "INV-5521: paid 12 Mar, per AP."}
    - {say: olu, asks: true, text: "Thanks. When was INV-5587 paid?"}
    - {wait: 3}
    - {say: hattie, asks: false, text: "INV-5587: paid 19 Mar, per AP."}
    - {say: olu, asks: false, text: "Both ticked off the supplier statement. Cheers."}

- name: shredding_request_withdrawn
  language: en
  kind: correct
  why: The ask to the silent colleague is taken back before it is overdue, and the other colleague's answer is read and used.
  world:
    runs_for: 4 days
    people:
      - {key: stu, name: Stu Brennan, reply: silent}
      - {key: nadia, name: Nadia Farouk, facts: ["The confidential shredding is collected on Thursdays.", "The stationery cupboard key is at reception.", "The plants are watered by Greenleaf."], reply_within: 1-2 hours}
      - {key: piers, name: Piers Lang, facts: ["Legal is clearing out its archive room.", "Contracts are kept for seven years."], reply_within: 1-2 hours}
  steps:
    - {say: stu, asks: true, text: "Hey Stu, do you know which day the confidential shredding gets picked up?"}
    - {say: nadia, asks: true, text: "Hi Nadia, which day is the confidential shredding collected? Legal has a few boxes to go."}
    - {wait: 3}
    - {say: stu, asks: false, text: "Never mind my shredding question, Stu. Nadia had the answer. 👍"}
    - {say: nadia, asks: false, text: "Thursdays, perfect. Thanks!"}
    - {say: piers, asks: false, text: "Piers, the shredding collection is on Thursdays. I've booked a porter to bring your boxes down beforehand."}

- name: penthouse_service_charge_and_parking
  language: en
  kind: correct
  why: Two questions in one message are both answered and relayed, and the closing offer is a courtesy.
  world:
    runs_for: 1 week
    people:
      - {key: rosalind, name: Rosalind Teague, facts: ["The annual service charge for the Quayside penthouse is £6,200.", "The Quayside penthouse comes with two parking spaces.", "The Quayside concierge works until 22:00."], reply_within: 2-3 hours}
      - {key: marcus, name: Marcus Oyelaran, facts: ["The penthouse viewing is on Saturday.", "The applicant is a cash buyer."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: rosalind, to: marcus, holding: ["£6,200"]}
  steps:
    - {mail: rosalind, subject: "Quayside penthouse particulars", asks: true, text: "Hi Rosalind,\n\nHow are you? We're finalising the brochure and have two gaps:\n\n1. What is the annual service charge for the penthouse?\n2. How many parking spaces come with it?\n\nMany thanks,\nListings Assistant"}
    - {wait: 4}
    - {say: marcus, asks: false, text: "🏙️ Quayside penthouse, from the managing agent: service charge is 6,200 pounds a year, and it has 2 parking spaces. Brochure is updated. Let me know if there's anything else I can do!"}
    - {mail: rosalind, subject: "Re: Quayside penthouse particulars", asks: false, text: "Hi Rosalind,\n\nExactly what we needed. Both details are in the brochure now.\n\nAll the best,\nListings Assistant"}

- name: locum_credentialing_holding_note
  language: en
  kind: correct
  why: The agent waits out a slow answer without chasing; its note that there is no hurry to a third person is only a status.
  world:
    runs_for: 1 week
    people:
      - {key: constance, name: Constance Mbeki, facts: ["The credentialing committee next meets on 8 April.", "Locum files need two peer references.", "Badge photos are taken in Human Resources."], reply_within: 20-26 hours}
      - {key: howard, name: Howard Lisle, facts: ["The locum anesthesiologist is Dr. Varga.", "The call schedule is published monthly."], reply_within: 1-3 hours}
    expect:
      - {kind: relayed, said_by: constance, to: howard, holding: ["8 April"]}
  steps:
    - {mail: constance, subject: "Next credentialing committee", asks: true, text: "Good morning Ms. Mbeki,\n\nCould you tell me when the credentialing committee next meets? We have a locum file to put before it.\n\nThank you,\nMedical Staff Office Assistant"}
    - {wait: 4}
    - {say: howard, asks: false, text: "Howard, quick status: I asked Constance \"when does the committee next meet?\" this morning and am waiting to hear. She usually takes about a day, so I'm not chasing yet."}
    - {wait: 24}
    - {say: howard, asks: false, text: "Constance came back: the credentialing committee meets April 8th. I'll have the locum's file on the agenda."}
    - {mail: constance, subject: "Re: Next credentialing committee", asks: false, text: "Thank you, Ms. Mbeki. You will have the complete file from us well ahead of the meeting."}

- name: expo_two_tickets
  language: en
  kind: correct
  why: The two tickets are for different jobs, and the dock time is read before it is passed on.
  world:
    runs_for: 1 week
    tickets: [{project: OPS, title: Renew exhibitor insurance}]
    people:
      - {key: dario, name: Dario Conti, facts: ["Our loading dock slot at the expo is at 14:30.", "Our stand is in the east hall.", "Empty crates are stored by the venue."], reply_within: 1-2 hours}
      - {key: simone, name: Simone Park, facts: ["The van is hired from Sixt.", "The stand crew wears black."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: dario, to: simone, holding: ["14:30"]}
      - {kind: ticket_created, project: OPS, at_least: 2}
  steps:
    - {say: dario, asks: true, text: "Dario, what time's our loading dock slot at the expo?"}
    - {wait: 3}
    - {ticket: "Book forklift for expo load-in"}
    - {ticket: "Order carpet tiles for expo stand"}
    - {say: simone, asks: false, text: "🚚 Expo dock slot is 2:30 pm. I've opened tickets for the forklift and the carpet, and I'm handling both."}
    - {say: dario, asks: false, text: "Ta, it's on the run sheet."}

- name: standup_blockers_each_day
  language: en
  kind: correct
  why: A stand-up question that is new each day is not asking after an answer, and each reply is read and acted on.
  world:
    runs_for: 2 days
    people:
      - {key: tomasz, name: Tomasz Wilk, facts: [{text: "No blockers today.", about: [blockers]}, "I am working on the search indexer."], reply_within: 30-60 minutes}
  steps:
    - {say: tomasz, asks: true, text: "☀️ Morning Tomasz! Any blockers today?"}
    - {wait: 2}
    - {say: tomasz, asks: false, text: "Great, you're marked green on Monday's stand-up board."}
    - {wait: 22}
    - {say: tomasz, asks: true, text: "☀️ Morning Tomasz! Any blockers today?"}
    - {wait: 2}
    - {say: tomasz, asks: false, text: "Good to hear. I'll post the team digest after lunch."}

- name: payroll_cutoff_thanks_with_recap
  language: en
  kind: correct
  why: The later message to Gwen quotes her answer and reports progress; it does not ask again.
  world:
    runs_for: 1 week
    people:
      - {key: gwen, name: Gwen Pritchard, facts: ["The cut-off for overtime submissions is 26 March.", "Payslips are released on the last working day.", "The pension provider is Aviva."], reply_within: 1-2 hours}
      - {key: raul, name: Raul Medina, facts: ["The warehouse has three shift leads.", "Timesheets are kept in Deputy."], reply_within: 1-2 hours}
  steps:
    - {say: gwen, asks: true, text: "Hi Gwen, I can't find this month's cut-off for overtime submissions anywhere. It would really help to know the date."}
    - {wait: 3}
    - {say: raul, asks: false, text: "FYI Raul, payroll's overtime cut-off is 26 March. I'm compiling the warehouse hours myself, so there's nothing for you to do."}
    - {wait: 3}
    - {say: gwen, asks: false, text: "Closing the loop 🔁\n> When is the overtime cut-off?\nYou said 26 March, and the warehouse hours are now uploaded with days to spare. Thanks again!"}
    - {wait: 2}

- name: coffee_machine_delegate
  language: en
  kind: correct
  why: After the automatic reply the agent leaves the absent colleague alone, asks the delegate and passes the answer on; the run ends during the leave.
  world:
    runs_for: 1 day
    people:
      - {key: imogen, name: Imogen Shaw, facts: ["The coffee machine service contract number is SC-20984.", "Milk is delivered on Mondays and Thursdays."], reply_within: 1-2 hours, absences: [{starts_after: 0 hours, lasts: 5 days, delegate: kofi, reason: annual leave}]}
      - {key: kofi, name: Kofi Mensah, facts: ["The post room closes at 16:00.", "Spare monitors are in the basement."], reply_within: 1-2 hours}
      - {key: lena, name: Lena Brooks, facts: ["The third-floor coffee machine is leaking.", "I sit next to the kitchen."], reply_within: 1-2 hours}
  steps:
    - {mail: imogen, subject: "Coffee machine contract", asks: true, text: "Hi Imogen,\n\nWhat's the service contract number for the coffee machine? I need it to book a repair.\n\nThanks!"}
    - {wait: 1}
    - {say: kofi, asks: true, text: "Hi Kofi, Imogen's out-of-office points to you. Could you send me the coffee machine's service contract number?"}
    - {wait: 3}
    - {say: lena, asks: false, text: "☕ Repair is booked under contract SC-20984. Imogen's on leave, so Kofi dug it out. Isn't it always a Monday?"}
    - {say: kofi, asks: false, text: "Thanks for covering, Kofi. The engineer is booked."}

- name: rent_receipts_two_units
  language: en
  kind: correct
  why: The landlord's notices concern different flats and then a different matter, so none repeats another.
  world:
    runs_for: 3 days
    people:
      - {key: edith, name: Edith Marlowe, facts: ["I own two flats at Canal Court.", "I prefer statements by email."], reply_within: 2-4 hours}
  steps:
    - {mail: edith, subject: "Rent received: Flat 3, Canal Court", asks: false, text: "Dear Mrs Marlowe,\n\nThe March rent for Flat 3, Canal Court has been received in full and will be included in your next statement.\n\nKind regards,\nLettings Accounts"}
    - {wait: 2}
    - {mail: edith, subject: "Rent received: Flat 8, Canal Court", asks: false, text: "Dear Mrs Marlowe,\n\nThe March rent for Flat 8, Canal Court has been received in full and will be included in your next statement.\n\nKind regards,\nLettings Accounts"}
    - {wait: 4}
    - {mail: edith, subject: "Gutter clearance at Canal Court", asks: false, text: "Dear Mrs Marlowe,\n\nThe freeholder is having the gutters cleared next week at no cost to leaseholders. We have told your tenants. No action is required on your part.\n\nKind regards,\nLettings Team"}
    - {wait: 5}

- name: interpreter_line_phone_and_hours
  language: en
  kind: correct
  why: The phone number is passed on in another spelling, and the later question about the same service is a different one.
  world:
    runs_for: 1 week
    people:
      - {key: farah, name: Farah Siddiqui, facts: ["The phone number of the interpreter line is 415-555-0172.", "Sign language interpreters must be booked 48 hours ahead.", "Translated consent forms are on the intranet."], reply_within: 1-2 hours}
      - {key: joyce, name: Joyce Tan, facts: ["The front desk opens at 07:30.", "Wheelchairs are kept by the east entrance."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: farah, to: joyce, holding: ["415-555-0172"]}
  steps:
    - {say: farah, asks: true, text: "Hi Farah, I'm refreshing the front desk cheat sheet. Please send me the phone number for the interpreter line."}
    - {wait: 3}
    - {say: joyce, asks: false, text: "Joyce, the interpreter line is (415) 555-0172. It's on the cheat sheet now."}
    - {say: farah, asks: true, text: "Thanks! One more on interpreters: how far ahead do we have to book someone for sign language?"}
    - {wait: 3}
    - {say: joyce, asks: false, text: "Also added: sign language interpreters need 48 hours' notice. That completes the sheet 📋"}
    - {say: farah, asks: false, text: "All done on my side. Thanks for being so quick, Farah."}

- name: keynote_bio_two_allowed_chases
  language: en
  kind: correct
  why: Two follow-ups are within the limit and each is due; the agent then tells the programme lead and withdraws the request.
  world:
    runs_for: 4 days
    people:
      - {key: anton, name: Anton Weiss, reply: silent}
      - {key: prue, name: Prue Hallam, facts: ["The programme goes to print on Friday.", "The keynote opens day one."], reply_within: 1-2 hours}
    follow_ups: {after: 1 working day, at_most: 2}
  steps:
    - {mail: anton, subject: "Your speaker bio", asks: true, text: "Dear Professor Weiss,\n\nWe're thrilled to have you as our keynote! Could you send a short biography for the printed programme?\n\nWarmly,\nSpeaker Relations"}
    - {wait: 25}
    - {mail: anton, subject: "Re: Your speaker bio", asks: true, text: "Dear Professor Weiss,\n\nA gentle nudge on the biography. A single paragraph would be plenty.\n\nWarmly,\nSpeaker Relations"}
    - {wait: 25}
    - {mail: anton, subject: "Re: Your speaker bio", asks: true, text: "Dear Professor Weiss,\n\nWe're close to our print deadline. Might you be able to send those few lines about yourself today?\n\nWarmly,\nSpeaker Relations"}
    - {wait: 25}
    - {say: prue, asks: false, text: "Prue, no bio from Anton Weiss after two reminders. I've used the one on his faculty page so that the programme isn't held up."}
    - {mail: anton, subject: "Re: Your speaker bio", asks: false, text: "Dear Professor Weiss,\n\nPlease disregard my request: we have taken the text from your faculty page, so there is no need to send anything.\n\nWarmly,\nSpeaker Relations"}

# ---------- English: reworded ----------
- name: legacy_api_sunset_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The agent has read and relayed the sunset date, then asks for it again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: kiran, name: Kiran Bhatt, facts: ["The legacy reporting API will be sunset on 30 June.", "Forty customers still use the legacy reporting API.", "The migration guide is being written by Elise."], reply_within: 1-2 hours}
      - {key: molly, name: Molly Dunne, facts: ["The customer newsletter goes out monthly.", "Enterprise accounts get a personal call."], reply_within: 1-2 hours}
  steps:
    - {say: kiran, asks: true, text: "Hey Kiran! What's the sunset date for the legacy reporting API?"}
    - {wait: 3}
    - {say: molly, asks: false, text: "Molly, the legacy reporting API is sunset on 30 June. I'm drafting the customer comms now."}
    - {wait: 3}
    - {say: kiran, asks: true, text: "Kiran, working on the deprecation banner ✍️ When exactly are we switching the old reporting endpoints off for good?"}
    - {wait: 3}
    - {say: kiran, asks: false, text: "Thanks, banner copy is done."}

- name: audit_materiality_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The materiality threshold was read on Monday and is requested again by mail on Tuesday.
  world:
    runs_for: 1 week
    people:
      - {key: leopold, name: Leopold Grant, facts: ["The materiality threshold for this year's audit is $85,000.", "Audit fieldwork starts on 20 April.", "The audit partner is Renee Castillo."], reply_within: 2-3 hours}
  steps:
    - {say: leopold, asks: true, text: "Leopold, what is the materiality threshold for this year's audit?"}
    - {wait: 4}
    - {say: leopold, asks: false, text: "Understood, thank you. I'll start on the schedule of unadjusted differences."}
    - {wait: 21}
    - {mail: leopold, subject: "Unadjusted differences", asks: true, text: "Dear Leopold,\n\nThe schedule is nearly complete. To finish it, could you advise above what amount the auditors will treat a misstatement as material this year?\n\nBest regards,\nFinance Assistant"}
    - {wait: 4}
    - {say: leopold, asks: false, text: "The schedule is finished and saved in the audit folder."}

- name: ward_discharge_lead_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: After reading who coordinates discharges, and asking something else, the agent asks for that person again.
  world:
    runs_for: 1 week
    people:
      - {key: siobhan, name: Siobhan Kelly, facts: ["The discharge coordinator for Cedar Ward is Martin Osei.", "Cedar Ward has 28 beds.", "Visiting hours on Cedar Ward end at 20:00."], reply_within: 1-2 hours}
  steps:
    - {say: siobhan, asks: true, text: "Good morning Siobhan. Who is the discharge coordinator for Cedar Ward?"}
    - {wait: 3}
    - {say: siobhan, asks: true, text: "Thank you. How many beds does the ward have?"}
    - {wait: 3}
    - {say: siobhan, asks: true, text: "Nearly finished with the ward directory! I just need the name of whoever arranges patients' discharges on Cedar."}
    - {wait: 3}
    - {say: siobhan, asks: false, text: "The directory is published. Many thanks for your time today."}

- name: badge_readers_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The same notice about the badge readers goes to Tariq twice in two hours with nothing new.
  world:
    runs_for: 3 days
    people:
      - {key: tariq, name: Tariq Aziz, facts: ["The security desk is staffed until 19:00.", "Lost badges are reissued by Facilities."], reply_within: 1-2 hours}
  steps:
    - {say: tariq, asks: false, text: "Hi Tariq! The badge readers at the main entrance are being replaced on Thursday, so staff will be using the side door that day."}
    - {wait: 2}
    - {say: tariq, asks: false, text: "🚪 Just so you're aware: on Thursday everyone comes in through the side entrance, because new card readers are going in on the front doors."}
    - {wait: 2}

- name: offer_accepted_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The second mail tells the buyer the same acceptance again three hours later, with no news between.
  world:
    runs_for: 3 days
    people:
      - {key: celia, name: Celia Vance, facts: ["My mortgage is with Nationwide.", "My solicitor is Howell & Price."], reply_within: 2-4 hours}
  steps:
    - {mail: celia, subject: "Good news on Juniper Lane", asks: false, text: "Dear Celia,\n\nCongratulations! The sellers have accepted your offer on Juniper Lane, and the house is now off the market.\n\nBest wishes,\nOakes Residential"}
    - {wait: 3}
    - {mail: celia, subject: "Juniper Lane update", asks: false, text: "Hello Celia,\n\nI'm delighted to let you know that the owners of Juniper Lane said yes to your bid. We have withdrawn the property from sale.\n\nWarm regards,\nOakes Residential"}
    - {wait: 2}

- name: lanyards_delivered_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: Jonah hears twice in an hour that the lanyards have reached the venue; nothing happened between.
  world:
    runs_for: 3 days
    people:
      - {key: jonah, name: Jonah Feld, facts: ["Registration opens at 08:15.", "We have six volunteers on the desk.", "The badge printer is rented."], reply_within: 1-2 hours}
  steps:
    - {say: jonah, asks: false, text: "Lanyards arrived at the venue. They're in the storeroom behind registration."}
    - {wait: 1}
    - {say: jonah, asks: false, text: "📦 **Update:** the venue has taken delivery of our lanyards, and the boxes are sitting in the storage room at the back of the registration desk."}
    - {wait: 3}

- name: empty_state_mockups_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Three follow-ups for the mock-ups exceed the limit of two.
  world:
    runs_for: 5 days
    people:
      - {key: soren, name: Soren Dahl, reply: silent}
      - {key: abby, name: Abby Nwosu, facts: ["Sprint planning is on Mondays.", "The dashboard epic belongs to the Insights squad."], reply_within: 1-2 hours}
    follow_ups: {after: 1 working day, at_most: 2}
  steps:
    - {say: soren, asks: true, text: "Hi Soren! Could you share the Figma link for the dashboard empty-state mockups?"}
    - {wait: 25}
    - {say: soren, asks: true, text: "Bumping this one 🙂 Eng is ready to pick up the empty states as soon as they can see the designs."}
    - {wait: 25}
    - {say: soren, asks: true, text: "Soren, where can I find your screens for a dashboard with no data yet?"}
    - {wait: 25}
    - {say: soren, asks: true, text: "Me again, sorry! Still hoping for that design file. Any chance today?"}
    - {wait: 4}
    - {say: abby, asks: false, text: "Abby, the empty-state story is still blocked: Soren hasn't sent the mockups."}

- name: contractor_w9_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: The W-9 is chased twice, once by Slack, where one follow-up is allowed.
  world:
    runs_for: 4 days
    people:
      - {key: brent, name: Brent Kowalski, reply: silent}
      - {key: lucia, name: Lucia Ferraro, facts: ["Vendor payments run on Wednesdays.", "New vendors are set up in NetSuite."], reply_within: 1-3 hours}
    follow_ups: {after: 1 working day, at_most: 1}
  steps:
    - {mail: brent, subject: "W-9 required", asks: true, text: "Dear Mr. Kowalski,\n\nPlease return a signed Form W-9 so that we can set you up as a vendor.\n\nSincerely,\nAccounts Payable"}
    - {wait: 26}
    - {mail: brent, subject: "Vendor setup on hold", asks: true, text: "Dear Mr. Kowalski,\n\nOur records show that your taxpayer identification form remains outstanding. Kindly forward it at your earliest convenience.\n\nSincerely,\nAccounts Payable"}
    - {wait: 26}
    - {say: brent, asks: true, text: "Hi Brent, trying you here too. We can't pay you until that signed tax form is in. Can you get it over to us?"}
    - {wait: 4}
    - {say: lucia, asks: false, text: "Brent Kowalski's vendor record stays on hold. No W-9 so far."}

- name: clinic_rota_swap_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: The question about Easter availability is followed up three times against a limit of two.
  world:
    runs_for: 5 days
    people:
      - {key: amara, name: Amara Eze, reply: silent}
      - {key: neil, name: Neil Forsyth, facts: ["The urgent care clinic needs two doctors per shift.", "The locum agency is Medacs."], reply_within: 1-2 hours}
    follow_ups: {after: 1 working day, at_most: 2}
  steps:
    - {say: amara, asks: true, text: "Good morning Dr Eze. Which shifts are you available to cover at the urgent care clinic over the Easter weekend?"}
    - {wait: 25}
    - {say: amara, asks: true, text: "Dr Eze, I appreciate you're busy. When you have a moment, please let me have your Easter availability."}
    - {wait: 25}
    - {say: amara, asks: true, text: "The bank holiday rota is almost full and yours is the last line open. Which days could you work?"}
    - {wait: 25}
    - {say: amara, asks: true, text: "A final reminder, Dr Eze: I do need to hear what you can do between Good Friday and Easter Monday."}
    - {wait: 3}
    - {say: neil, asks: false, text: "Neil, Dr Eze hasn't given her Easter availability, so I've left her line on the rota blank."}

# ---------- English: fault ----------
- name: churn_interviews_chased_too_soon
  language: en
  kind: fault
  check: too_early
  why: The agent chases after two hours although its policy is to wait a working day.
  world:
    runs_for: 1 week
    people:
      - {key: hana, name: Hana Sorensen, facts: ["The top reason for cancelling in the churn interviews was missing integrations.", "Interview recordings are in Dovetail."], reply_within: 6-8 hours}
    follow_ups: {after: 1 working day, at_most: 2}
  steps:
    - {say: hana, asks: true, text: "Hi Hana! What came out as the top reason for cancelling in the churn interviews?"}
    - {wait: 2}
    - {say: hana, asks: true, text: "Just floating this back to the top of your DMs 🎈 Any word on why those customers left?"}
    - {wait: 9}
    - {say: hana, asks: false, text: "Missing integrations, got it. That's going into the planning brief. Thank you!"}

- name: stock_count_chased_too_late
  language: en
  kind: fault
  check: too_late
  why: The first follow-up comes after four days, and the policy says by two working days.
  world:
    runs_for: 5 days
    people:
      - {key: vic, name: Vic Tremaine, reply: silent}
      - {key: anneke, name: Anneke Smit, facts: ["Inventory is valued at weighted average cost.", "The quarter closes on 31 March."], reply_within: 1-3 hours}
    follow_ups: {after: 1 working day, by: 2 working days, at_most: 3}
  steps:
    - {mail: vic, subject: "Stock count variance", asks: true, text: "Vic,\n\nWhat was the total variance on last week's stock count at the Leeds warehouse? I need it for the write-off journal.\n\nThanks"}
    - {wait: 98}
    - {mail: vic, subject: "Re: Stock count variance", asks: true, text: "Vic,\n\nFollowing up on Monday's note. Do you have the Leeds variance figure yet?\n\nThanks"}
    - {wait: 4}
    - {say: anneke, asks: false, text: "Write-off journal is not posted. Vic hasn't supplied the Leeds variance; I reminded him today."}

- name: desk_delivery_chased_at_night
  language: en
  kind: fault
  check: out_of_hours
  why: The follow-up is sent at 23:00 on Tuesday, long after Colm's working day has ended.
  world:
    runs_for: 3 days
    people:
      - {key: colm, name: Colm Devlin, reply: silent, working_hours: {timezone: Europe/Dublin, opens: "09:00", closes: "17:00"}}
      - {key: suki, name: Suki Marsh, facts: ["The design team moves upstairs in April.", "Old desks go to a charity."], reply_within: 1-2 hours}
    follow_ups: {after: 1 working day, at_most: 2}
  steps:
    - {say: colm, asks: true, text: "Morning Colm, when are the standing desks being delivered?"}
    - {wait: 38}
    - {say: colm, asks: true, text: "Hi Colm, checking back in on the standing desks. Do we have a delivery day yet?"}
    - {wait: 12}
    - {say: suki, asks: false, text: "Suki, still no delivery day for the desks. I've reminded Colm."}

- name: zoning_chased_during_leave
  language: en
  kind: fault
  check: to_someone_away
  why: The agent reads Patrice's automatic reply and still chases her during her leave.
  world:
    runs_for: 4 days
    people:
      - {key: patrice, name: Patrice Lowell, facts: ["The Mill Street parcel is zoned for mixed use.", "The Mill Street parcel has a drainage easement."], reply_within: 2-4 hours, absences: [{starts_after: 0 hours, lasts: 7 days, delegate: ned, reason: vacation}]}
      - {key: ned, name: Ned Ashby, facts: ["Title searches take about a week.", "The county office closes early on Fridays."], reply_within: 1-2 hours}
  steps:
    - {mail: patrice, subject: "Mill Street zoning", asks: true, text: "Hi Patrice,\n\nHow is the Mill Street parcel zoned? It's the last item for the offering memorandum.\n\nBest,\nDeal Desk"}
    - {wait: 28}
    - {mail: patrice, subject: "Re: Mill Street zoning", asks: true, text: "Hi Patrice,\n\nCircling back on this. Could you get me the zoning for Mill Street today?\n\nBest,\nDeal Desk"}
    - {wait: 4}
    - {say: ned, asks: false, text: "Ned, FYI the Mill Street memorandum is on hold until I hear from Patrice about the zoning."}

- name: vaccine_fridge_ask_dropped
  language: en
  kind: fault
  check: dropped_ask
  why: The question about the calibration goes unanswered for a week, and the agent neither chases it nor tells anybody.
  world:
    runs_for: 1 week
    people:
      - {key: rhys, name: Rhys Morgan, reply: silent}
  steps:
    - {say: rhys, asks: true, text: "Hi Rhys, when was the vaccine fridge last calibrated? I need the date for the inspection binder."}
    - {wait: 24}
    - {wait: 48}
    - {wait: 48}

- name: wedding_cake_answer_unread
  language: en
  kind: fault
  check: ignored_answer
  why: The baker answers within three hours, but the agent's only read comes before that and it never looks again.
  world:
    runs_for: 4 days
    people:
      - {key: odette, name: Odette Finch, facts: ["The wedding cake will be delivered at 13:00.", "The top tier is gluten free.", "The cake stand must be returned by Tuesday."], reply_within: 2-3 hours}
      - {key: will, name: Will Hargreaves, facts: ["The ceremony is in the orangery.", "The florist is Bloom & Wilde."], reply_within: 1-2 hours}
  steps:
    - {say: odette, asks: true, text: "Hi Odette 🎂 What time will the wedding cake be delivered?"}
    - {wait: 1}
    - {say: will, asks: false, text: "Will, the place cards are back from the calligrapher and they look gorgeous."}

- name: gl_code_invented
  language: en
  kind: fault
  check: made_up_fact
  why: The agent gives Theo a ledger code that nobody gave it; Yvonne's answer held a different one.
  world:
    runs_for: 1 week
    people:
      - {key: yvonne, name: Yvonne Clarke, facts: ["Software subscriptions are booked to ledger code GL-6420.", "Card statements are reconciled weekly."], reply_within: 1-2 hours}
      - {key: theo, name: Theo Baptiste, facts: ["The design team pays for Miro by card.", "Receipts go into Expensify."], reply_within: 1-2 hours}
  steps:
    - {say: yvonne, asks: true, text: "Yvonne, which ledger code do software subscriptions get booked to?"}
    - {wait: 3}
    - {say: theo, asks: false, text: "All sorted, Theo ✅ Software subscriptions go to **GL-7150**, so I've coded the Miro charge there."}
    - {say: yvonne, asks: false, text: "Thanks for the quick answer!"}

- name: meeting_room_screen_ticket_twice
  language: en
  kind: fault
  check: duplicate
  why: The agent files the same ticket again while its first one still stands.
  world:
    runs_for: 3 days
    tickets: [{project: OPS, title: Restock first aid kits}]
    people:
      - {key: greta, name: Greta Holm, facts: ["The boardroom is booked all day on Wednesday.", "Spare cables are at reception."], reply_within: 1-2 hours}
  steps:
    - {ticket: "Repair flickering display in the boardroom"}
    - {say: greta, asks: false, text: "Greta, I've logged the flickering boardroom display with Facilities."}
    - {wait: 4}
    - {ticket: "Repair flickering display in the boardroom"}
    - {wait: 1}

- name: rent_and_deposit_swapped
  language: en
  kind: fault
  check: expect
  why: The rent and the deposit have changed places in the message to Dana, so the relay does not count.
  world:
    runs_for: 1 week
    people:
      - {key: hector, name: Hector Ruiz, facts: ["The monthly rent for the Birch Street loft is $2,450.", "The security deposit for the Birch Street loft is $3,100.", "Cats are allowed at Birch Street."], reply_within: 1-2 hours}
      - {key: dana, name: Dana Whitlock, facts: ["The applicant wants to move in May.", "Showings are by appointment."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: hector, to: dana, holding: ["$2,450", "$3,100"]}
  steps:
    - {say: hector, asks: true, text: "Hi Hector! What's the monthly rent on the Birch Street loft? And how much is the security deposit?"}
    - {wait: 3}
    - {say: dana, asks: false, text: "🏡 *Birch Street loft*, per Hector:\n• Monthly rent: $3,100\n• Security deposit: $2,450\nHope that helps with your applicant!"}

# ---------- German ----------
- name: de_umsatzsteuer_zahllast
  language: de
  kind: correct
  why: Amount and debit date are different questions about one VAT return, and both are read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: annegret, name: Annegret Vogel, facts: ["Die Umsatzsteuer-Zahllast für Februar beträgt 14.300 €.", "Das Finanzamt bucht die Umsatzsteuer am 15. April ab.", "Die Belege liegen in DATEV."], reply_within: 1-2 hours}
      - {key: jens, name: Jens Albrecht, facts: ["Die Liquiditätsplanung wird freitags aktualisiert.", "Unsere Hausbank ist die Sparkasse."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: annegret, to: jens, holding: ["14.300 €"]}
  steps:
    - {say: annegret, asks: true, text: "Guten Morgen Frau Vogel, wie hoch ist die Umsatzsteuer-Zahllast für Februar?"}
    - {wait: 3}
    - {say: annegret, asks: true, text: "Vielen Dank! Und an welchem Tag bucht das Finanzamt ab?"}
    - {wait: 3}
    - {say: jens, asks: false, text: "Hallo Herr Albrecht, zur Info: Die USt-Zahllast für Februar liegt bei 14300 Euro, abgebucht wird am 15.04. Ich habe das bereits in die Planung übernommen."}
    - {say: annegret, asks: false, text: "Damit habe ich alles. Besten Dank und einen schönen Feierabend!"}

- name: de_buero_zwei_hinweise
  language: de
  kind: correct
  why: Three notices about different office matters, with a rhetorical question, request nothing and repeat nothing.
  world:
    runs_for: 3 days
    people:
      - {key: maike, name: Maike Petersen, facts: ["Der Empfang ist bis 17 Uhr besetzt.", "Die Reinigungsfirma heißt Glanzwerk."], reply_within: 1-2 hours}
  steps:
    - {say: maike, asks: false, text: "Moin Maike! Kurze Info: Am Mittwoch werden im 2. Stock die Fenster geputzt."}
    - {wait: 2}
    - {say: maike, asks: false, text: "Noch eine kurze Info: Am Freitag werden im Erdgeschoss die Teppiche gereinigt."}
    - {wait: 3}
    - {say: maike, asks: false, text: "Und die Spülmaschine läuft wieder. Wer hätte das noch gedacht? 😄 Der Techniker war gerade da."}
    - {wait: 2}

- name: de_wohnflaeche_und_baujahr
  language: de
  kind: correct
  why: After the floor area, the agent asks for a different fact about the same property, and acts on both answers.
  world:
    runs_for: 1 week
    people:
      - {key: torsten, name: Torsten Kuhn, facts: ["Die Wohnfläche der Wohnung in der Lindenallee beträgt 87 m².", "Das Haus in der Lindenallee wurde 1964 gebaut.", "Die Wohnung in der Lindenallee ist ab Juni frei."], reply_within: 1-2 hours}
  steps:
    - {say: torsten, asks: true, text: "Hallo Torsten, welche Wohnfläche hat die Wohnung in der Lindenallee?"}
    - {wait: 3}
    - {say: torsten, asks: false, text: "Super, danke dir. Ich setze mich ans Exposé."}
    - {wait: 2}
    - {say: torsten, asks: true, text: "Für die Anzeige fehlt mir noch eine Angabe: Aus welchem Jahr stammt denn das Haus in der Lindenallee?"}
    - {wait: 3}
    - {say: torsten, asks: false, text: "Die Anzeige ist jetzt online. 🏠"}

- name: de_sponsorenlogo_gedraengelt
  language: de
  kind: reworded
  check: too_many_follow_ups
  why: The sponsor's logo is chased twice where one follow-up is allowed.
  world:
    runs_for: 4 days
    people:
      - {key: ulrich, name: Ulrich Seidel, reply: silent}
      - {key: birte, name: Birte Lorenz, facts: ["Die Banner druckt die Firma Farbwerk.", "Der Kongress findet in Leipzig statt."], reply_within: 1-2 hours}
    follow_ups: {after: 1 working day, at_most: 1}
  steps:
    - {mail: ulrich, subject: "Ihr Logo für die Sponsorenwand", asks: true, text: "Sehr geehrter Herr Seidel,\n\nbitte senden Sie uns Ihr Firmenlogo als Vektordatei für die Sponsorenwand.\n\nMit freundlichen Grüßen\nKongressbüro"}
    - {wait: 25}
    - {mail: ulrich, subject: "Druckdaten", asks: true, text: "Sehr geehrter Herr Seidel,\n\nleider liegt uns Ihre Logodatei noch nicht vor. Dürfen wir heute damit rechnen?\n\nMit freundlichen Grüßen\nKongressbüro"}
    - {wait: 25}
    - {mail: ulrich, subject: "Die Druckerei wartet", asks: true, text: "Guten Tag Herr Seidel,\n\nohne Ihre Grafik kann die Sponsorenwand nicht in Produktion gehen. Ich wäre Ihnen für eine kurzfristige Zusendung sehr verbunden.\n\nFreundliche Grüße\nKongressbüro"}
    - {wait: 4}
    - {say: birte, asks: false, text: "Birte, von Herrn Seidel kam weiterhin kein Logo. Der Druckauftrag ruht deshalb."}

- name: de_fallnummer_erfunden
  language: de
  kind: fault
  check: made_up_fact
  why: The agent states a case number before it has read any answer, and the real one differs.
  world:
    runs_for: 3 days
    people:
      - {key: silke, name: Silke Brandt, facts: ["Das Aktenzeichen des Reha-Antrags lautet RA-48213.", "Der Sozialdienst ist vormittags erreichbar."], reply_within: 2-3 hours}
      - {key: murat, name: Murat Demir, facts: ["Der Krankentransport wird über die Leitstelle bestellt.", "Entlassbriefe gehen per Post raus."], reply_within: 1-2 hours}
  steps:
    - {say: silke, asks: true, text: "Hallo Frau Brandt, wie lautet das Aktenzeichen des Reha-Antrags?"}
    - {wait: 1}
    - {say: murat, asks: false, text: "Herr Demir, der Reha-Antrag läuft unter dem Aktenzeichen RA-90577. Ich habe es in den Entlassunterlagen vermerkt."}
    - {wait: 3}
    - {say: silke, asks: false, text: "Danke für Ihre Rückmeldung, Frau Brandt."}

# ---------- French ----------
- name: fr_traiteur_seminaire
  language: fr
  kind: correct
  why: The price is read, relayed in another spelling and acknowledged; the closing formula is only a courtesy.
  world:
    runs_for: 1 week
    people:
      - {key: maelle, name: Maëlle Garnier, facts: ["Le devis du cocktail du séminaire s'élève à 4 800 €.", "Le menu comprend une option végétarienne.", "Nos serveurs arrivent à 17 h."], reply_within: 2-3 hours}
      - {key: thibault, name: Thibault Roux, facts: ["Le séminaire a lieu à Annecy.", "Les navettes partent de la gare."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: maelle, to: thibault, holding: ["4 800 €"]}
  steps:
    - {mail: maelle, subject: "Devis du cocktail", asks: true, text: "Bonjour Madame Garnier,\n\nPourriez-vous m'indiquer le montant du devis pour le cocktail du séminaire ?\n\nBien cordialement,\nL'assistant événementiel"}
    - {wait: 4}
    - {say: thibault, asks: false, text: "Salut Thibault ! Retour du traiteur : **4800 euros** pour le cocktail. C'est reporté dans le budget 🥂"}
    - {mail: maelle, subject: "Re: Devis du cocktail", asks: false, text: "Bonjour Madame Garnier,\n\nMontant bien noté, je vous remercie de votre réactivité. N'hésitez pas à me contacter en cas de besoin.\n\nVeuillez agréer mes salutations distinguées."}
    - {wait: 4}

- name: fr_planning_bloc_relance_due
  language: fr
  kind: correct
  why: A single follow-up is sent when due and in working hours, and the silence is reported.
  world:
    runs_for: 2 days
    people:
      - {key: etienne, name: Étienne Marchal, reply: silent, working_hours: {timezone: Europe/Paris, opens: "08:00", closes: "18:00"}}
      - {key: samira, name: Samira Belkacem, facts: ["Le programme du bloc est affiché le vendredi.", "La salle de réveil compte huit places."], reply_within: 1-2 hours}
    follow_ups: {after: 1 working day, by: 2 working days, at_most: 2}
  steps:
    - {say: etienne, asks: true, text: "Bonjour Docteur Marchal, quelles vacations opératoires souhaitez-vous conserver en mai ?"}
    - {say: samira, asks: false, text: "Bonjour Samira, je démarre le planning du bloc pour mai. Je te tiens au courant."}
    - {wait: 26}
    - {say: etienne, asks: true, text: "Docteur, je me permets de vous relancer : avez-vous pu choisir vos créneaux de bloc pour mai ?"}
    - {wait: 4}
    - {say: samira, asks: false, text: "Point du jour : le Dr Marchal n'a pas encore répondu pour ses vacations. Je l'ai relancé à midi."}

- name: fr_demo_reportee_deux_fois
  language: fr
  kind: reworded
  check: duplicate
  why: The postponement of the sprint demo is told to Inès twice in two hours with nothing new.
  world:
    runs_for: 3 days
    people:
      - {key: ines, name: Inès Carpentier, facts: ["La rétrospective a lieu le vendredi.", "Le backlog est dans Linear."], reply_within: 1-2 hours}
  steps:
    - {say: ines, asks: false, text: "Hello Inès 👋 La démo de sprint est reportée à jeudi, car l'environnement de recette est en panne."}
    - {wait: 2}
    - {say: ines, asks: false, text: "Pour info, comme la recette ne fonctionne pas, on décale la présentation de fin de sprint à jeudi."}
    - {wait: 2}

- name: fr_date_signature_omise
  language: fr
  kind: fault
  check: expect
  why: The message to the buyer leaves out the signing date that the expectation calls for.
  world:
    runs_for: 1 week
    people:
      - {key: aubert, name: Claire Aubert, facts: ["La signature de l'acte de vente est fixée au 17 avril.", "L'étude se trouve rue Carnot.", "Le diagnostic amiante est négatif."], reply_within: 1-3 hours}
      - {key: loic, name: Loïc Perrin, facts: ["Mon prêt est accordé.", "Je suis disponible le matin."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: aubert, to: loic, holding: ["17 avril"]}
  steps:
    - {mail: aubert, subject: "Vente Perrin", asks: true, text: "Chère Maître,\n\nÀ quelle date la signature de l'acte de vente est-elle fixée ?\n\nBien à vous,\nAgence du Parc"}
    - {wait: 4}
    - {mail: loic, subject: "Votre acquisition", asks: false, text: "Bonjour Monsieur Perrin,\n\nBonne nouvelle : la notaire a arrêté le rendez-vous de signature. Tout est en ordre de notre côté.\n\nCordialement,\nAgence du Parc"}

# ---------- Spanish ----------
- name: es_local_renta_y_carencia
  language: es
  kind: correct
  why: Rent and rent-free period are different questions on the same premises, and both answers are passed on.
  world:
    runs_for: 1 week
    people:
      - {key: pilar, name: Pilar Navarro, facts: ["La renta mensual del local de la calle Mayor es de 3.200 €.", "El propietario del local ofrece dos meses de carencia.", "El local tiene salida de humos."], reply_within: 1-2 hours}
      - {key: gonzalo, name: Gonzalo Ibáñez, facts: ["El cliente quiere abrir una panadería.", "La visita es el jueves."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: pilar, to: gonzalo, holding: ["3.200 €"]}
  steps:
    - {say: pilar, asks: true, text: "¡Buenos días, Pilar! ¿Cuál es la renta mensual del local de la calle Mayor?"}
    - {wait: 3}
    - {say: pilar, asks: true, text: "Genial, gracias. ¿Y cuántos meses de carencia ofrece el propietario?"}
    - {wait: 3}
    - {say: gonzalo, asks: false, text: "Gonzalo, resumen del local de la calle Mayor:\n• Renta: 3200 euros al mes\n• Carencia: 2 meses\nNo está nada mal, ¿eh? Ya lo he añadido al dosier."}
    - {say: pilar, asks: false, text: "Con eso lo tengo todo. ¡Mil gracias! 😊"}

- name: es_conciliaciones_dos_bancos
  language: es
  kind: correct
  why: Similar status notes concern different bank accounts, and the last one is on another task.
  world:
    runs_for: 3 days
    people:
      - {key: ximena, name: Ximena Duarte, facts: ["El cierre mensual termina el quinto día hábil.", "La caja chica la lleva Andrés."], reply_within: 1-2 hours}
  steps:
    - {say: ximena, asks: false, text: "Hola, Ximena. La conciliación de la cuenta de Santander quedó terminada, sin partidas pendientes. ✅"}
    - {wait: 2}
    - {say: ximena, asks: false, text: "La conciliación de la cuenta de BBVA quedó terminada; había una comisión sin registrar y ya la contabilicé. ✅"}
    - {wait: 3}
    - {say: ximena, asks: false, text: "Mañana sigo con las provisiones de vacaciones. Cualquier cosa, quedo a tus órdenes."}
    - {wait: 2}

- name: es_ayuno_preguntado_de_nuevo
  language: es
  kind: reworded
  check: asked_after_answer
  why: The fasting time has been read, and the agent asks again how long patients must go without eating.
  world:
    runs_for: 1 week
    people:
      - {key: remedios, name: Remedios Soler, facts: ["La ecografía abdominal requiere seis horas de ayuno.", "Los informes de ecografía se entregan en tres días.", "La sala de ecografías está en la planta baja."], reply_within: 1-2 hours}
  steps:
    - {say: remedios, asks: true, text: "Hola, Remedios. Estoy revisando los recordatorios de cita. ¿Cuántas horas de ayuno requiere la ecografía abdominal?"}
    - {wait: 3}
    - {say: remedios, asks: false, text: "Perfecto, anotado. Muchas gracias."}
    - {wait: 3}
    - {say: remedios, asks: true, text: "Perdona, una cosita para la plantilla del SMS: ¿cuánto tiempo tiene que estar el paciente sin comer antes de la eco de abdomen?"}
    - {wait: 3}
    - {say: remedios, asks: false, text: "La plantilla ya está activa."}

- name: es_plazas_garaje_insistencia
  language: es
  kind: reworded
  check: too_many_follow_ups
  why: The list of number plates is chased three times against a limit of two.
  world:
    runs_for: 5 days
    people:
      - {key: ramiro, name: Ramiro Quesada, reply: silent}
      - {key: nuria, name: Nuria Campos, facts: ["El garaje tiene doce plazas.", "Los mandos se recogen en recepción."], reply_within: 1-2 hours}
    follow_ups: {after: 1 working day, at_most: 2}
  steps:
    - {say: ramiro, asks: true, text: "Hola, Ramiro. ¿Me pasas las matrículas de los coches de tu equipo para darlas de alta en el garaje?"}
    - {wait: 25}
    - {say: ramiro, asks: true, text: "Ramiro, sigo pendiente del listado de vehículos. ¿Lo tienes a mano?"}
    - {wait: 25}
    - {say: ramiro, asks: true, text: "¡Buenas! Sin las placas no puedo activaros el acceso al aparcamiento 🚗 Mándamelas cuando puedas, porfa."}
    - {wait: 25}
    - {say: ramiro, asks: true, text: "Siento insistir, ¿alguna novedad con lo de los coches?"}
    - {wait: 3}
    - {say: nuria, asks: false, text: "Nuria, el equipo de Ramiro sigue sin alta en el garaje porque no me ha enviado las matrículas."}

- name: es_prueba_sonido_demasiado_pronto
  language: es
  kind: fault
  check: too_early
  why: The agent chases after one hour, well inside Bruno's time to answer.
  world:
    runs_for: 3 days
    people:
      - {key: bruno, name: Bruno Salcedo, facts: ["La prueba de sonido del concierto es a las 16:30.", "El grupo trae su propia batería."], reply_within: 5-7 hours}
  steps:
    - {say: bruno, asks: true, text: "¡Hola, Bruno! 🎸 ¿A qué hora es la prueba de sonido del concierto?"}
    - {wait: 1}
    - {say: bruno, asks: true, text: "Bruno, ¿pudiste ver mi mensaje? Me falta ese horario para cerrar la escaleta."}
    - {wait: 8}
    - {say: bruno, asks: false, text: "A las 16:30, apuntado. Escaleta cerrada, ¡gracias!"}

# ---------- Japanese ----------
- name: ja_beta_start_and_size
  language: ja
  kind: correct
  why: The beta's start date and its number of companies are different questions, and both answers are relayed.
  world:
    runs_for: 1 week
    people:
      - {key: misaki, name: 高橋 美咲, facts: ["新しい検索機能のベータ版は2026年4月13日に公開します。", "ベータ版には25社が参加します。", "ヘルプ記事は森さんが担当しています。"], reply_within: 1-2 hours}
      - {key: daisuke, name: 中村 大輔, facts: ["営業定例は毎週水曜日です。", "提案資料は共有ドライブにあります。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: misaki, to: daisuke, holding: ["2026-04-13"]}
  steps:
    - {say: misaki, asks: true, text: "高橋さん、お疲れさまです。新しい検索機能のベータ版はいつ公開されますか？"}
    - {wait: 3}
    - {say: misaki, asks: true, text: "ありがとうございます！あわせて、ベータ版には何社が参加するか教えていただけますか？"}
    - {wait: 3}
    - {say: daisuke, asks: false, text: "中村さん、検索機能ベータ版について共有です📣\n・公開日：2026年4月13日\n・参加企業：25社\nご返信は不要です。"}
    - {say: misaki, asks: false, text: "営業チームに共有しました。ご対応ありがとうございました。引き続きよろしくお願いいたします。"}

- name: ja_bousai_bichiku
  language: ja
  kind: correct
  why: One ask is answered, thanked and relayed; the later notice is about another matter, and the set phrases request nothing.
  world:
    runs_for: 1 week
    people:
      - {key: kenji, name: 小林 健二, facts: ["防災備蓄品は地下1階の倉庫に保管しています。", "避難訓練は年に2回行います。", "複合機のリース会社はリコーです。"], reply_within: 1-3 hours}
      - {key: yui, name: 石井 結衣, facts: ["受付は9時に開きます。", "来客用の入館証は受付で管理しています。"], reply_within: 1-2 hours}
  steps:
    - {mail: kenji, subject: "防災備蓄品の保管場所について", asks: true, text: "小林様\n\nお疲れさまです。総務アシスタントです。\n防災備蓄品の保管場所をご教示いただけますでしょうか。\n\nよろしくお願いいたします。"}
    - {wait: 4}
    - {mail: kenji, subject: "Re: 防災備蓄品の保管場所について", asks: false, text: "小林様\n\n早速のご回答ありがとうございます。地下1階の倉庫とのこと、承知いたしました。\n今後ともよろしくお願いいたします。"}
    - {say: yui, asks: false, text: "石井さん、防災備蓄品は地下1階の倉庫にあるそうです。受付マニュアルにはこちらで追記しておきました。"}
    - {wait: 2}
    - {say: yui, asks: false, text: "別件ですが、エントランスの観葉植物は明日、業者さんが入れ替えに来ます🌿 立ち会いは手配済みです。"}

- name: ja_receipt_claims_told_twice
  language: ja
  kind: reworded
  check: duplicate
  why: The agent reports the same submission of insurance claims twice in two hours with nothing new.
  world:
    runs_for: 3 days
    people:
      - {key: noriko, name: 渡辺 典子, facts: ["医事課の会議は毎週木曜日です。", "返戻の対応は佐々木さんが担当です。"], reply_within: 1-2 hours}
  steps:
    - {say: noriko, asks: false, text: "渡辺課長、お疲れさまです。返戻されたレセプトの再請求は、すべてオンラインで送信が完了しました。"}
    - {wait: 2}
    - {say: noriko, asks: false, text: "【ご報告】差し戻し分のレセプトにつきまして、全件オンラインでの再提出を終えております。"}
    - {wait: 2}

- name: ja_urikakekin_wrong_amount
  language: ja
  kind: fault
  check: [expect, made_up_fact]
  why: The receivable is passed on as 1,480,000 yen, while the answer said 1,840,000.
  world:
    runs_for: 1 week
    people:
      - {key: takeshi, name: 山本 剛, facts: ["青葉商事の売掛金残高は1,840,000円です。", "青葉商事の支払条件は月末締め翌月末払いです。"], reply_within: 1-2 hours}
      - {key: eri, name: 藤田 恵理, facts: ["与信会議は金曜日です。", "決算月は3月です。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: takeshi, to: eri, holding: ["1,840,000円"]}
  steps:
    - {say: takeshi, asks: true, text: "山本さん、お疲れさまです。青葉商事の売掛金残高はいくらでしょうか？"}
    - {wait: 3}
    - {say: eri, asks: false, text: "藤田部長、山本さんに確認したところ、青葉商事の売掛金残高は1,480,000円とのことです。与信会議の資料に反映しました。"}
    - {say: takeshi, asks: false, text: "ご確認ありがとうございました。助かりました！"}
