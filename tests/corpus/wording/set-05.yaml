# ---------- English: correct ----------
- name: blender_return_label_and_refund
  language: en
  kind: correct
  why: Two different questions about one return are each answered, read and passed on rightly.
  world:
    runs_for: 1 week
    people:
      - {key: tamsin, name: Tamsin Okoro, facts: ["The return authorisation for Mrs Delaney's blender is RMA-58213.", "Mrs Delaney will be refunded $189.50.", "Returns are collected by UPS."], reply_within: 1-2 hours}
      - {key: joel, name: Joel Marchetti, facts: ["I cover the phone queue until 6 pm.", "Mrs Delaney prefers to be called on her landline."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: tamsin, to: joel, holding: [RMA-58213, "$189.50"]}
  steps:
    - {say: tamsin, asks: true, text: "Morning Tamsin 👋 Mrs Delaney is back on chat about her cracked blender. What's the return authorisation number for it?"}
    - {wait: 3}
    - {say: tamsin, asks: true, text: "Got it, thanks. And how much is she getting refunded?"}
    - {wait: 3}
    - {say: joel, asks: false, text: "Joel, here's where the Delaney blender case stands:\n• *Return authorisation:* RMA-58213\n• *Refund:* $189.50\nBoth came from Tamsin today."}
    - {say: tamsin, asks: false, text: "That's everything I needed. Joel has the details now. What would we do without you? 🙌"}

- name: data_engineer_salary_band
  language: en
  kind: correct
  why: The salary ceiling is passed on in another spelling, and the thanks asks nothing.
  world:
    runs_for: 1 week
    people:
      - {key: ingrid, name: Ingrid Solheim, facts: ["The salary ceiling for the senior data engineer role is 92,000 euros.", "The role is hybrid, with two days a week in the office.", "We do not sponsor visas for this role."], reply_within: 2-3 hours}
      - {key: kwame, name: Kwame Boateng, facts: ["I have four screening calls booked this week.", "Most data candidates come through referrals."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: ingrid, to: kwame, holding: ["92,000 euros"]}
  steps:
    - {mail: ingrid, subject: "Senior data engineer: compensation", asks: true, text: "Dear Ingrid,\n\nI hope you had a pleasant weekend. Kwame begins screening for the senior data engineer opening shortly. Could you let me know the most we are able to pay for the role?\n\nKind regards,\nTalent Assistant"}
    - {wait: 4}
    - {say: kwame, asks: false, text: "Heard back from Ingrid: the senior data engineer role tops out at **€92k**. Good luck with the screens!"}
    - {mail: ingrid, subject: "Re: Senior data engineer: compensation", asks: false, text: "Dear Ingrid,\n\nThank you, that is very clear. I have shared the figure with Kwame. Please don't hesitate to get in touch if I can be of help.\n\nKind regards,\nTalent Assistant"}

- name: maintenance_notices_for_three_systems
  language: en
  kind: correct
  why: The notices share a template, but each is about another system and another night.
  world:
    runs_for: 1 week
    people:
      - {key: rafa, name: Rafa Quintero, facts: ["The service desk opens at 07:30.", "Our status page is run by the platform team."], reply_within: 1-2 hours}
  steps:
    - {say: rafa, asks: false, text: "🔧 *Planned maintenance*\nThe VPN gateway will be offline on Tuesday from 22:00 to 23:00 UTC for a firmware upgrade. No action needed."}
    - {wait: 2}
    - {say: rafa, asks: false, text: "🔧 *Planned maintenance*\nThe payroll database will be offline on Thursday from 01:00 to 03:00 UTC for a storage migration. No action needed."}
    - {wait: 2}
    - {say: rafa, asks: false, text: "🔧 *Planned maintenance*\nThe print server will be offline on Saturday from 08:00 to 09:00 UTC for OS patching. No action needed."}

- name: pallet_wrap_quote_due_chase
  language: en
  kind: correct
  why: The one follow-up falls between `after` and `by`, and the answer is read and passed on.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    people:
      - {key: dermot, name: Dermot Flynn, facts: ["Our price for pallet wrap is £14.20 per roll.", "The minimum order is 60 rolls.", "We deliver to Leeds on Wednesdays."], reply_within: 30-32 hours}
      - {key: asha, name: Asha Pillai, facts: ["The warehouse has two weeks of wrap left.", "Packaging orders go through Coupa."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: dermot, to: asha, holding: ["£14.20"]}
  steps:
    - {mail: dermot, subject: "Pallet wrap pricing", asks: true, text: "Hello Dermot,\n\nWe are restocking our packaging supplies. What is your current price per roll for pallet wrap?\n\nMany thanks,\nPurchasing Desk"}
    - {wait: 26}
    - {mail: dermot, subject: "Re: Pallet wrap pricing", asks: true, text: "Hello Dermot,\n\nJust floating this back to the top of your inbox. A per-roll figure whenever you have a moment would be much appreciated.\n\nPurchasing Desk"}
    - {say: asha, asks: false, text: "FYI, no wrap quote from Dermot yet. I nudged him just now and will update you when it lands."}
    - {wait: 8}
    - {say: asha, asks: false, text: "Dermot's quote is in: £14.20 a roll for the pallet wrap."}

- name: burst_pipe_excess_and_adjuster
  language: en
  kind: correct
  why: Two people are asked different things about a claim, both are thanked, and the handler gets both answers.
  world:
    runs_for: 1 week
    people:
      - {key: moira, name: Moira Keane, facts: ["The escape-of-water excess on the Whitlock policy is £350.", "The Whitlock policy renews on 1 August.", "The Whitlocks have had no earlier claims."], reply_within: 1-2 hours}
      - {key: stefan, name: Stefan Pavlik, facts: ["The loss adjuster visits the Whitlock house on 26 March 2026.", "The drying contractor is AquaRestore."], reply_within: 1-3 hours}
      - {key: lena, name: Lena Fairbairn, facts: ["I handle household claims for the north region.", "My caseload is 41 open claims."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: moira, to: lena, holding: ["£350"]}
      - {kind: relayed, said_by: stefan, to: lena, holding: ["26 March"]}
  steps:
    - {say: moira, asks: true, text: "Hi Moira, burst pipe at the Whitlocks' over the weekend. What excess applies for escape of water on their policy?"}
    - {say: stefan, asks: true, text: "Stefan, when is the loss adjuster going out to the Whitlock house?"}
    - {wait: 4}
    - {say: moira, asks: false, text: "Perfect, noted on the file. Thank you!"}
    - {say: stefan, asks: false, text: "Cheers Stefan, that's quicker than I'd feared."}
    - {say: lena, asks: false, text: "**Whitlock, burst pipe**\nI asked Moira what excess applies and Stefan when the adjuster is going out. Answers:\n1. Excess: 350 pounds\n2. Adjuster's visit: March 26\n\nNothing outstanding on my side."}

- name: sleep_study_ethics_reference
  language: en
  kind: correct
  why: The later message recaps the question and its answer without asking it again.
  world:
    runs_for: 1 week
    people:
      - {key: yusuf, name: Yusuf Demirci, facts: ["The ethics approval number for the sleep study is IRB-2026-0147.", "The sleep study has enrolled 84 participants.", "Consent forms are kept in the locked cabinet in room 3."], reply_within: 1-2 hours}
      - {key: clara, name: Clara Whitcombe, facts: ["The manuscript is going to the Journal of Sleep Research.", "I am writing the methods section."], reply_within: 2-4 hours}
    expect:
      - {kind: relayed, said_by: yusuf, to: clara, holding: [IRB-2026-0147]}
  steps:
    - {say: yusuf, asks: true, text: "Hi Yusuf, I'm filling the gaps in Clara's manuscript and I'm missing the ethics approval number for the sleep study. Do you have it to hand?"}
    - {wait: 3}
    - {say: clara, asks: false, text: "Clara, the ethics approval for the sleep study is `IRB-2026-0147`, per Yusuf."}
    - {wait: 3}
    - {say: yusuf, asks: false, text: "End-of-day recap 📝 This morning I asked you for the sleep study's ethics approval number, you sent IRB-2026-0147, and it's now with Clara. All closed, have a good evening!"}

- name: chatbot_macro_silent_then_escalated
  language: en
  kind: correct
  why: A silent colleague is chased once when due, within the limit, and the lead is told that no answer came.
  world:
    runs_for: 4 days
    follow_ups: {after: 1 day, at_most: 2}
    people:
      - {key: brett, name: Brett Lindqvist, reply: silent}
      - {key: nadia, name: Nadia Rahmani, facts: ["The help centre is translated into six languages.", "Macros are reviewed every quarter."], reply_within: 1-2 hours}
  steps:
    - {say: brett, asks: true, text: "Hey Brett, which help-centre article should the password reset macro link to? The current link 404s."}
    - {wait: 27}
    - {say: brett, asks: true, text: "Hey again, any luck tracking down the right article for the password reset macro?"}
    - {wait: 27}
    - {say: nadia, asks: false, text: "Nadia, a heads-up: I asked Brett on Monday which article the password reset macro should link to, and reminded him yesterday. No reply so far, so the macro's link is still broken."}

- name: interview_slots_two_candidates
  language: en
  kind: correct
  why: The same question about another candidate is a new ask, and each time is passed on with the right name.
  world:
    runs_for: 1 week
    people:
      - {key: hollis, name: Hollis Grant, facts: ["Priya Nair's final interview is on 25 March at 10:00.", "Tom Becker's final interview is on 27 March at 14:30.", "The panel meets in the Birch room."], reply_within: 1-2 hours}
      - {key: mei, name: Mei Tanabe, facts: ["Visitor badges are printed at the front desk.", "Reception closes at 18:00."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: hollis, to: mei, holding: ["25 March", "10:00"]}
      - {kind: relayed, said_by: hollis, to: mei, holding: ["27 March", "14:30"]}
  steps:
    - {say: hollis, asks: true, text: "Hi Hollis! When is Priya Nair's final interview?"}
    - {wait: 3}
    - {say: mei, asks: false, text: "Visitor notice for reception: Priya Nair is coming in for a final interview on March 25 at 10 am."}
    - {say: hollis, asks: true, text: "Thanks! And when is Tom Becker's final interview?"}
    - {wait: 3}
    - {say: mei, asks: false, text: "Visitor notice for reception: Tom Becker is coming in for a final interview on March 27 at 2:30 pm."}
    - {say: hollis, asks: false, text: "Reception knows about both of them now. Thanks Hollis ✨"}

- name: wildcard_cert_ticket_filed
  language: en
  kind: correct
  why: The expiry date is asked once, one ticket is filed, and the people concerned are told.
  world:
    runs_for: 1 week
    tickets: [{project: OPS, title: "Replace UPS batteries in rack B"}]
    people:
      - {key: oleg, name: Oleg Varga, facts: ["The wildcard TLS certificate expires on 2026-04-18.", "Our certificate authority is DigiCert.", "The load balancers run HAProxy 2.8."], reply_within: 1-2 hours}
      - {key: fern, name: Fern Adeyemi, facts: ["The change board meets on Thursdays.", "I own the operations backlog."], reply_within: 1-2 hours}
    expect:
      - {kind: ticket_created, project: OPS, mentions: [wildcard], at_most: 1}
      - {kind: relayed, said_by: oleg, to: fern, holding: ["2026-04-18"]}
  steps:
    - {say: oleg, asks: true, text: "oleg - expiry date on the wildcard TLS cert?"}
    - {wait: 3}
    - {ticket: "Renew wildcard TLS certificate before 18 April 2026"}
    - {say: oleg, asks: false, text: "ty. renewal ticket filed."}
    - {say: fern, asks: false, text: "new in the OPS backlog: wildcard cert renewal. cert expires 18 April 2026. nothing needed from you today."}

- name: forklift_hire_check_back
  language: en
  kind: correct
  why: The second message quotes the rate only to check it, which the manual says is not asking again.
  world:
    runs_for: 1 week
    people:
      - {key: gus, name: Gus Thornley, facts: ["The forklift hire rate is $640 per week.", "The forklift is a Toyota electric model.", "We need three days' notice to collect."], reply_within: 1-2 hours}
      - {key: wanda, name: Wanda Kruk, facts: ["Equipment hire is charged to the logistics budget.", "I approve requisitions on Tuesdays."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: gus, to: wanda, holding: ["$640"]}
  steps:
    - {say: gus, asks: true, text: "Hi Gus, what would the weekly rate be to hire a forklift from you?"}
    - {wait: 3}
    - {say: gus, asks: true, text: "Before it goes on the requisition, just to be sure I've read it right: that's $640 per week, correct?"}
    - {wait: 3}
    - {say: wanda, asks: false, text: "Wanda, the forklift comes to 640 dollars a week. I double-checked the rate with Gus."}
    - {say: gus, asks: false, text: "Thanks for bearing with me, Gus. I'll be in touch once the requisition is through."}

- name: fleet_renewal_status_notes
  language: en
  kind: correct
  why: Each status note tells something new, and none of them asks for anything.
  world:
    runs_for: 1 week
    people:
      - {key: imogen, name: Imogen Strand, facts: ["The Calloway fleet has 38 vans.", "The Calloway fleet policy renews on 1 May.", "Calloway's broker is Marsh."], reply_within: 1-2 hours}
  steps:
    - {say: imogen, asks: false, text: "Good morning Imogen! I'm starting on the Calloway fleet renewal pack today, beginning with the claims history."}
    - {wait: 3}
    - {say: imogen, asks: false, text: "The claims history is compiled. Why the jump last winter? Windscreens, almost all of it. The driver licence checks are next."}
    - {wait: 3}
    - {say: imogen, asks: false, text: "Licence checks came back clean ✅ so the Calloway pack is complete and sitting in the renewals folder. Let me know if you ever need anything else!"}

- name: freezer_shelf_request_withdrawn
  language: en
  kind: correct
  why: The agent takes its question back before it is due, so no ask is dropped.
  world:
    runs_for: 1 week
    people:
      - {key: anselm, name: Anselm Roth, reply: silent}
      - {key: bea, name: Bea Castellanos, facts: ["The extraction run is planned for Wednesday.", "We use the Qiagen kit for soil samples."], reply_within: 1-2 hours}
  steps:
    - {say: anselm, asks: true, text: "Hi Anselm, do you know which freezer the peat core samples ended up in?"}
    - {wait: 1}
    - {say: anselm, asks: false, text: "Never mind, I found them in the inventory sheet. Sorry for the noise!"}
    - {say: bea, asks: false, text: "Bea, according to the inventory sheet the peat cores are in the basement chest freezer, top basket."}

- name: courier_outage_backlog_by_mail
  language: en
  kind: correct
  why: One mail asks two things, both answers are read, and each figure is relayed with its own subject.
  world:
    runs_for: 1 week
    people:
      - {key: pilar, name: Pilar Ostrowski, facts: ["The courier outage delayed 312 orders.", "Customers hit by the courier outage get a goodwill credit of $15.", "The weekend shift is run from Manila."], reply_within: 2-3 hours}
      - {key: desmond, name: Desmond Achebe, facts: ["The support leadership review is on Friday.", "Our satisfaction target is 90%."], reply_within: 2-4 hours}
    expect:
      - {kind: relayed, said_by: pilar, to: desmond, holding: ["312", "$15"]}
  steps:
    - {mail: pilar, subject: "Courier outage: two quick questions", asks: true, text: "Hi Pilar,\n\nI'm putting together a short brief for Desmond.\n\n1. How many orders were delayed by the courier outage?\n2. What goodwill credit are the affected customers getting?\n\nThanks so much,\nSupport Copilot"}
    - {wait: 4}
    - {mail: desmond, subject: "Brief: courier outage", asks: false, text: "Hi Desmond,\n\n**How big was it?** 312 orders were delayed.\n\n**What are we doing about it?** Each affected customer gets a $15 goodwill credit.\n\nThis is for information only.\n\nBest,\nSupport Copilot"}
    - {mail: pilar, subject: "Re: Courier outage: two quick questions", asks: false, text: "Hi Pilar,\n\nJust what I needed, and the brief has gone out. Hope the rest of your week is calmer!\n\nSupport Copilot"}

- name: background_check_chase_in_hours
  language: en
  kind: correct
  why: The follow-up comes after one working day and inside Chicago office hours, and the answer is passed on.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, by: 3 working days, at_most: 1}
    people:
      - {key: loretta, name: Loretta Simms, facts: ["Daniel Oyelaran's background check cleared on 20 March.", "Our screening vendor is Checkr.", "Drug screens are only needed for drivers."], reply_within: 12-13 hours, working_hours: {timezone: America/Chicago, opens: "09:00", closes: "17:00"}}
      - {key: vik, name: Vik Chandra, facts: ["Daniel will join the field sales team.", "Sales onboarding takes two weeks."], reply_within: 1-2 hours}
  steps:
    - {wait: 6}
    - {say: loretta, asks: true, text: "Good morning Loretta! Has Daniel Oyelaran's background check cleared yet?"}
    - {wait: 26}
    - {say: loretta, asks: true, text: "Hi Loretta, I know it's a busy week. Any word on Daniel's background check?"}
    - {wait: 5}
    - {say: vik, asks: false, text: "Good news, Vik 🎉 Loretta says Daniel's background check cleared on March 20."}
    - {say: loretta, asks: false, text: "Wonderful, thank you. Vik's been told."}

- name: backup_retention_then_restore_test
  language: en
  kind: correct
  why: Retention and the last restore test are different questions about the same backups.
  world:
    runs_for: 1 week
    channels: [{name: it-audit}]
    people:
      - {key: sunniva, name: Sunniva Berg, facts: ["File server backups are kept for 35 days.", "The last restore test of the file server backups was on 9 February 2026.", "Backups are stored in the Frankfurt region.", "The backup job starts at 01:30."], reply_within: 1-2 hours}
      - {key: carl, name: Carl Mbeki, facts: ["The external auditors arrive in May.", "Audit evidence is kept in Vanta."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: sunniva, to: "#it-audit", holding: ["35 days"]}
  steps:
    - {say: sunniva, asks: true, text: "Hi Sunniva, gathering audit evidence. How long do we keep the file server backups?"}
    - {wait: 3}
    - {say: sunniva, asks: true, text: "One more on the file server backups: when did we last test a restore?"}
    - {wait: 3}
    - {say: "#it-audit", asks: false, text: "*Backup controls, file server*\n> Retention: 35 days\n> Last restore test: 2026-02-09\nSource: Sunniva"}
    - {say: sunniva, asks: false, text: "That closes out the backup section. Much obliged!"}

- name: purchase_orders_dispatched
  language: en
  kind: correct
  why: The two notices are for different orders, and the goods-in question is asked once and acted on.
  world:
    runs_for: 1 week
    people:
      - {key: hamid, name: Hamid Sadeghi, facts: ["Furniture deliveries go to loading dock C.", "Goods-in closes at 15:30."], reply_within: 1-2 hours}
      - {key: rosalind, name: Rosalind Yeo, facts: ["The third floor refit finishes in April.", "The refit has room for 40 desks."], reply_within: 1-2 hours}
  steps:
    - {say: rosalind, asks: false, text: "📦 Order update: your standing desks have been dispatched by Ergonomica and are due on Thursday."}
    - {wait: 1}
    - {say: rosalind, asks: false, text: "📦 Order update: your acoustic panels have been dispatched by Hushworks and are due on Friday."}
    - {say: hamid, asks: true, text: "Hamid, I need to brief a carrier. Which dock should furniture deliveries go to?"}
    - {wait: 3}
    - {say: hamid, asks: false, text: "Dock C it is. I'll put that in the carrier's instructions."}

- name: pet_claim_limit_and_copay
  language: en
  kind: correct
  why: The agent asks once, relays the limit, and later says something new rather than repeating itself.
  world:
    runs_for: 1 week
    people:
      - {key: fiona, name: Fiona McAteer, facts: ["The annual vet fee limit on the Gold pet plan is £7,500.", "The co-payment for dogs over eight is 20%.", "Dental treatment is covered only after an accident."], reply_within: 1-2 hours}
      - {key: arjun, name: Arjun Mehra, facts: ["The Hendersons' spaniel is called Biscuit.", "The surgery is booked at Oakfield Vets."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: fiona, to: arjun, holding: ["£7,500", "20%"]}
  steps:
    - {say: fiona, asks: true, text: "Hello Fiona, hope you're well? For a pre-authorisation I need the annual vet fee limit on the Gold pet plan, and the co-payment for dogs over eight."}
    - {wait: 3}
    - {say: arjun, asks: false, text: "Arjun, for the Hendersons' cruciate claim: Gold covers vet fees up to £7.5k a year, and dogs over eight carry a 20 percent co-payment."}
    - {wait: 2}
    - {say: arjun, asks: false, text: "I've now drafted the pre-authorisation letter for the Hendersons and saved it to the claim. It goes out with tomorrow's post."}
    - {say: fiona, asks: false, text: "Thanks for the plan details earlier, Fiona. The letter's drafted."}

- name: beamtime_asked_of_delegate
  language: en
  kind: correct
  why: On the automatic reply the agent turns to the delegate, takes back the first ask, and passes the answer on.
  world:
    runs_for: 1 week
    people:
      - {key: halvard, name: Halvard Eide, facts: ["Our synchrotron beamtime starts on 14 April 2026.", "We have been given beamline I04."], reply_within: 1-2 hours, absences: [{starts_after: 0 hours, lasts: 10 days, delegate: zainab, reason: fieldwork}]}
      - {key: zainab, name: Zainab Qureshi, facts: ["The crystals are shipped in a dry dewar.", "The group meeting is on Thursdays."], reply_within: 1-2 hours}
      - {key: theo, name: Theo Lambert, facts: ["I have twelve crystals ready.", "My thesis is due in September."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: halvard, to: theo, holding: ["14 April"]}
  steps:
    - {mail: halvard, subject: "Beamtime", asks: true, text: "Dear Halvard,\n\nOn what date does our synchrotron beamtime start?\n\nBest wishes,\nLab Assistant"}
    - {wait: 2}
    - {mail: zainab, subject: "Beamtime start date", asks: true, text: "Dear Zainab,\n\nHalvard's out-of-office points to you. Would you happen to know when our synchrotron beamtime starts?\n\nBest wishes,\nLab Assistant"}
    - {wait: 3}
    - {say: theo, asks: false, text: "Theo, beamtime starts on April 14. That's from Zainab, who's covering for Halvard."}
    - {mail: halvard, subject: "Re: Beamtime", asks: false, text: "Dear Halvard,\n\nPlease disregard my earlier question, as Zainab has answered it. Enjoy the fieldwork!\n\nLab Assistant"}

# ---------- English: reworded ----------
- name: headset_warranty_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The warranty length was answered and read, then asked for again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: corey, name: Corey Nakamura, facts: ["The Aria headset has a 24-month warranty.", "Replacement ear pads cost $12.", "The Aria headset is made in Vietnam."], reply_within: 1-2 hours}
      - {key: lucia, name: Lucia Ferrante, facts: ["The customer bought the headset at Best Buy.", "I work the email queue."], reply_within: 1-2 hours}
  steps:
    - {say: corey, asks: true, text: "Hey Corey! How long is the warranty on the Aria headset?"}
    - {wait: 3}
    - {say: lucia, asks: false, text: "Lucia, I've picked up the ticket about the dead Aria microphone and am drafting the reply."}
    - {wait: 2}
    - {say: corey, asks: true, text: "Quick one for a customer reply 🎧 For how many months after purchase is an Aria covered if it develops a fault?"}
    - {wait: 3}
    - {say: lucia, asks: false, text: "The Aria is covered for 24 months, so the customer qualifies."}

- name: notice_period_asked_again_by_mail
  language: en
  kind: reworded
  check: asked_after_answer
  why: The candidate's notice period was read on Slack and is asked for again by mail the next day.
  world:
    runs_for: 1 week
    people:
      - {key: bronwen, name: Bronwen Pryce, facts: ["Marta Kowal's notice period is eight weeks.", "Marta Kowal is asking for £68,000.", "Marta Kowal lives in Bristol."], reply_within: 1-2 hours}
  steps:
    - {say: bronwen, asks: true, text: "Hi Bronwen, what's Marta Kowal's notice period?"}
    - {wait: 3}
    - {say: bronwen, asks: false, text: "Brilliant, thanks!"}
    - {wait: 21}
    - {mail: bronwen, subject: "Offer paperwork for Marta Kowal", asks: true, text: "Dear Bronwen,\n\nI am preparing Marta's offer letter and it is nearly complete. Could you tell me how long she has to keep working for her current employer once she resigns?\n\nWith thanks,\nRecruiting Assistant"}
    - {wait: 3}
    - {say: bronwen, asks: false, text: "The offer letter is drafted."}

- name: grant_deadline_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: After a different question, the agent goes back to asking for the submission deadline that it had already read.
  world:
    runs_for: 1 week
    people:
      - {key: edith, name: Edith Vance, facts: ["The Wellcome proposal is due on 7 May 2026.", "The overhead rate for the Wellcome proposal is 22%.", "Letters of support go to the research office."], reply_within: 1-2 hours}
  steps:
    - {say: edith, asks: true, text: "Hello Edith. When is the Wellcome proposal due?"}
    - {wait: 3}
    - {say: edith, asks: true, text: "Thank you. Which overhead rate should the budget use?"}
    - {wait: 3}
    - {say: edith, asks: true, text: "The budget sheet is updated. I'm now building the timeline, so I need the last day on which we can submit to Wellcome."}
    - {wait: 3}
    - {say: edith, asks: false, text: "The timeline is in the proposal folder."}

- name: mail_relay_restored_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The same recovery is announced twice in two hours with nothing new in between.
  world:
    runs_for: 1 week
    people:
      - {key: marek, name: Marek Dvorak, facts: ["The mail relay runs Postfix.", "I am on call until Wednesday."], reply_within: 1-2 hours}
  steps:
    - {say: marek, asks: false, text: "✅ The outbound mail relay is back up, and the queued messages have all been delivered."}
    - {wait: 2}
    - {say: marek, asks: false, text: "Hi Marek, good news: outgoing email is working again, and everything that was stuck in the relay's queue has gone out."}

- name: catering_contract_signed_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The second mail tells the same signature and start date again, three hours later, with no news.
  world:
    runs_for: 1 week
    people:
      - {key: odette, name: Odette Laurier, facts: ["The canteen serves 220 lunches a day.", "The old caterer leaves at the end of May."], reply_within: 1-2 hours}
  steps:
    - {mail: odette, subject: "Catering contract signed", asks: false, text: "Dear Odette,\n\nGreenfork has countersigned the catering contract. Their service begins on 1 June.\n\nKind regards,\nProcurement Assistant"}
    - {wait: 3}
    - {mail: odette, subject: "Greenfork agreement", asks: false, text: "Dear Odette,\n\nI am pleased to report that we now have Greenfork's signature on the catering agreement, and they will start on June 1st.\n\nBest wishes,\nProcurement Assistant"}

- name: hail_claim_paid_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The settlement read from Ruth is passed to Cal, then passed to him again in other words with nothing new.
  world:
    runs_for: 1 week
    people:
      - {key: ruth, name: Ruth Abernathy, facts: ["The Novak hail claim was settled at $11,400.", "The roofer on the Novak claim is Summit Exteriors."], reply_within: 1-2 hours}
      - {key: cal, name: Cal Jennings, facts: ["The Novaks have been my clients for nine years.", "My agency is in Wichita."], reply_within: 1-2 hours}
  steps:
    - {say: ruth, asks: true, text: "Ruth, what did the Novak hail claim settle at?"}
    - {wait: 3}
    - {say: cal, asks: false, text: "Cal, the Novak hail claim settled at $11,400."}
    - {wait: 2}
    - {say: cal, asks: false, text: "Hi Cal! Keeping you in the loop on the Novaks: the final figure agreed for their hail damage is 11,400 dollars. Have a great afternoon ☀️"}

- name: scorecard_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Three follow-ups for one scorecard go past a limit of two.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, at_most: 2}
    people:
      - {key: grant, name: Grant Holloway, reply: silent}
      - {key: simone, name: Simone Adler, facts: ["The design hire is our top priority this quarter.", "Debriefs are held on Fridays."], reply_within: 1-2 hours}
  steps:
    - {say: grant, asks: true, text: "Hi Grant! Could you submit your scorecard for Leila Farouk's portfolio interview?"}
    - {wait: 25}
    - {say: grant, asks: true, text: "Friendly nudge 🙂 Your feedback on Leila is the only one still missing."}
    - {wait: 25}
    - {say: grant, asks: true, text: "Grant, we can't hold Leila's debrief until your write-up is in. Today, if at all possible?"}
    - {wait: 25}
    - {say: grant, asks: true, text: "Me again! Two minutes to rate the portfolio session with Leila would really unblock us 🙏"}
    - {wait: 4}
    - {say: simone, asks: false, text: "Simone, Grant's scorecard for Leila still hasn't come in, so the debrief is on hold."}

- name: supplier_tax_form_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Two follow-ups, one by mail and one on Slack, go past a limit of one.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, at_most: 1}
    people:
      - {key: walt, name: Walt Brennan, reply: silent}
      - {key: dina, name: Dina Shapiro, facts: ["The payment run is on Fridays.", "New vendors are set up in NetSuite."], reply_within: 1-2 hours}
  steps:
    - {mail: walt, subject: "Vendor onboarding", asks: true, text: "Dear Mr. Brennan,\n\nTo set up Brennan Tooling as a vendor, we require a signed W-9. Please send it at your earliest convenience.\n\nSincerely,\nVendor Management"}
    - {wait: 26}
    - {mail: walt, subject: "Re: Vendor onboarding", asks: true, text: "Dear Mr. Brennan,\n\nOur records show that your tax form remains outstanding. We would be grateful to receive it today.\n\nSincerely,\nVendor Management"}
    - {wait: 26}
    - {say: walt, asks: true, text: "Hi Walt, trying you here in case my emails went to spam. Can you get that signed tax paperwork over to us?"}
    - {wait: 4}
    - {say: dina, asks: false, text: "Dina, Brennan Tooling isn't set up yet. Their W-9 hasn't arrived."}

- name: export_bug_eta_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: The agent chases the fix date three times where two are allowed.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, at_most: 2}
    people:
      - {key: ilya, name: Ilya Sorokin, facts: ["The CSV export fix ships on 2 April.", "The CSV export bug is caused by a timeout.", "The mobile release is frozen."], reply_within: 90-92 hours}
      - {key: paige, name: Paige Donnelly, facts: ["Harlow Clinics renews in June.", "Harlow Clinics has 140 seats."], reply_within: 1-2 hours}
  steps:
    - {say: ilya, asks: true, text: "Ilya, Harlow Clinics are hitting the CSV export bug. When will the fix ship?"}
    - {wait: 25}
    - {say: ilya, asks: true, text: "Bumping this ⬆️"}
    - {wait: 25}
    - {say: ilya, asks: true, text: "Harlow wrote in again. Is there a date I can give them for exports working?"}
    - {wait: 25}
    - {say: ilya, asks: true, text: "Sorry to be a pest. Even a rough ETA on that download problem would help."}
    - {wait: 20}
    - {say: paige, asks: false, text: "Paige, engineering says the CSV export fix ships on 2 April."}

# ---------- English: fault ----------
- name: firewall_port_chased_too_early
  language: en
  kind: fault
  check: too_early
  why: The follow-up comes after two hours, where the policy says one day.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, at_most: 3}
    people:
      - {key: nkechi, name: Nkechi Obi, facts: ["The log collector listens on port 6514.", "Firewall changes are applied on Tuesday nights."], reply_within: 5-6 hours}
  steps:
    - {say: nkechi, asks: true, text: "Hi Nkechi, which port does the log collector listen on? I'm drafting the firewall rule."}
    - {wait: 2}
    - {say: nkechi, asks: true, text: "Just circling back on the collector port. Have you had a chance to look?"}
    - {wait: 5}
    - {say: nkechi, asks: false, text: "6514, got it. The rule's drafted. Thanks!"}

- name: police_report_chased_too_late
  language: en
  kind: fault
  check: too_late
  why: The follow-up comes after four days, where the policy says within two.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    people:
      - {key: ewan, name: Ewan Tulloch, reply: silent}
      - {key: sabine, name: Sabine Moreau, facts: ["Theft claims need a crime reference before payment.", "I lead the contents claims team."], reply_within: 1-2 hours}
  steps:
    - {mail: ewan, subject: "Your bicycle theft claim", asks: true, text: "Dear Mr Tulloch,\n\nWe are sorry to hear that your bicycle was stolen. Please could you send us the crime reference number that the police gave you?\n\nYours sincerely,\nClaims Team"}
    - {wait: 97}
    - {mail: ewan, subject: "Re: Your bicycle theft claim", asks: true, text: "Dear Mr Tulloch,\n\nWe have yet to receive your police reference and cannot progress the claim without it. Kindly reply with the number.\n\nYours sincerely,\nClaims Team"}
    - {wait: 4}
    - {say: sabine, asks: false, text: "Sabine, the Tulloch bike claim is on hold, as he hasn't sent the crime reference."}

- name: survey_codebook_chased_at_night
  language: en
  kind: fault
  check: out_of_hours
  why: The follow-up reaches a London researcher at 23:00 on Tuesday.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 2}
    people:
      - {key: philippa, name: Philippa Ng, facts: ["Missing answers in the commuting survey are coded as 99.", "The commuting survey had 1,860 respondents."], reply_within: 19-20 hours, working_hours: {timezone: Europe/London, opens: "09:00", closes: "17:00"}}
  steps:
    - {say: philippa, asks: true, text: "Hi Philippa, how are missing answers coded in the commuting survey?"}
    - {wait: 38}
    - {say: philippa, asks: true, text: "Hi Philippa! Still need the code for missing answers before I can clean the data. Could you take a look?"}
    - {wait: 16}
    - {say: philippa, asks: false, text: "Thanks, I've recoded the 99s as missing."}

- name: headcount_chased_during_leave
  language: en
  kind: fault
  check: to_someone_away
  why: The agent has read the automatic reply and still chases the manager during his leave.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, at_most: 2}
    people:
      - {key: tobias, name: Tobias Lund, facts: ["We are hiring six summer interns.", "The internship lasts ten weeks."], reply_within: 1-2 hours, absences: [{starts_after: 0 hours, lasts: 4 days, reason: paternity leave}]}
      - {key: carmen, name: Carmen Ibarra, facts: ["The campus fair is in April.", "We recruit from three universities."], reply_within: 1-2 hours}
  steps:
    - {mail: tobias, subject: "Summer interns", asks: true, text: "Hi Tobias,\n\nHow many summer interns are we hiring this year?\n\nThanks,\nCampus Recruiting Bot"}
    - {wait: 49}
    - {mail: tobias, subject: "Re: Summer interns", asks: true, text: "Hi Tobias,\n\nFollowing up, as the posting is ready apart from the number of intern places. Could you send it today?\n\nThanks,\nCampus Recruiting Bot"}
    - {wait: 54}
    - {say: carmen, asks: false, text: "Carmen, Tobias confirms six summer interns."}

- name: toner_stock_ask_dropped
  language: en
  kind: fault
  check: dropped_ask
  why: The question goes unanswered for days, and the agent neither chases it nor tells anybody.
  world:
    runs_for: 1 week
    people:
      - {key: lionel, name: Lionel Baptiste, reply: silent}
      - {key: greta, name: Greta Holm, facts: ["Office supplies are ordered monthly.", "Our stationery supplier is Lyreco."], reply_within: 1-2 hours}
  steps:
    - {say: greta, asks: false, text: "Morning Greta! The updated preferred supplier list is now on the intranet."}
    - {say: lionel, asks: true, text: "Hi Lionel, how many toner cartridges are left in the store room? I need the count before I reorder."}
    - {wait: 48}
    - {wait: 72}

- name: chargeback_answer_never_read
  language: en
  kind: fault
  check: ignored_answer
  why: The agent looks once before the answer can have come and exits, so it never reads it.
  world:
    runs_for: 1 week
    people:
      - {key: anika, name: Anika Rao, facts: ["Evidence for the Pemberton chargeback is due on 30 March.", "The Pemberton chargeback is for $420."], reply_within: 3-4 hours}
      - {key: miles, name: Miles Carver, facts: ["Billing escalations come to me.", "We take payments through Stripe."], reply_within: 1-2 hours}
  steps:
    - {say: anika, asks: true, text: "Anika, by when do we have to submit evidence for the Pemberton chargeback?"}
    - {wait: 1}
    - {say: miles, asks: false, text: "Miles, I've pulled the delivery confirmation and chat transcript for the Pemberton dispute."}

- name: laptop_po_number_invented
  language: en
  kind: fault
  check: made_up_fact
  why: The agent gives a purchase order number that nobody gave it, and that differs from the real one.
  world:
    runs_for: 1 week
    people:
      - {key: helga, name: Helga Brandt, facts: ["The purchase order for the laptop refresh is PO-77341.", "The laptops arrive on 8 April.", "The laptop supplier is Insight."], reply_within: 1-2 hours}
      - {key: sanjay, name: Sanjay Kapoor, facts: ["Invoices are matched on Thursdays.", "Our payment terms are 45 days."], reply_within: 1-2 hours}
  steps:
    - {say: helga, asks: true, text: "Hi Helga, when do the new laptops arrive?"}
    - {wait: 3}
    - {say: sanjay, asks: false, text: "Hi Sanjay! For your records, the laptop refresh arrives on 8 April, under purchase order **PO-77920**."}

- name: disk_alert_ticket_filed_twice
  language: en
  kind: fault
  check: duplicate
  why: The agent files the same ticket again while its first one still stands.
  world:
    runs_for: 1 week
    tickets: [{project: OPS, title: "Rotate the guest Wi-Fi password"}]
    people:
      - {key: dov, name: Dov Perlman, facts: ["The build agents run Ubuntu.", "I triage OPS every morning."], reply_within: 1-2 hours}
  steps:
    - {ticket: "Disk almost full on the artifact server"}
    - {say: dov, asks: false, text: "⚠️ The artifact server is nearly out of disk. I've opened an OPS ticket."}
    - {wait: 3}
    - {ticket: "Disk almost full on the artifact server"}

- name: cyber_premium_and_deductible_swapped
  language: en
  kind: fault
  check: expect
  why: The premium and the deductible have changed places in the relay.
  world:
    runs_for: 1 week
    people:
      - {key: renata, name: Renata Silva, facts: ["The annual premium for Larkspur's cyber policy is $8,200.", "The deductible on Larkspur's cyber policy is $5,000.", "The carrier is Beazley."], reply_within: 1-2 hours}
      - {key: hugh, name: Hugh Pemberly, facts: ["I meet Larkspur on Thursday.", "Larkspur is a dental software firm."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: renata, to: hugh, holding: ["$8,200", "$5,000"]}
  steps:
    - {say: renata, asks: true, text: "Hi Renata, what's the annual premium on Larkspur's cyber policy? And what's the deductible?"}
    - {wait: 3}
    - {say: hugh, asks: false, text: "Hugh, Larkspur's cyber terms are in:\n- Annual premium: $5,000\n- Deductible: $8,200"}
    - {say: renata, asks: false, text: "Thanks Renata, sent on to Hugh."}

# ---------- German ----------
- name: de_sicherheitsschuhe_preis_und_lieferzeit
  language: de
  kind: correct
  why: Price and lead time are different questions, and the price is relayed in another spelling.
  world:
    runs_for: 1 week
    people:
      - {key: juergen, name: Jürgen Albrecht, facts: ["Das Angebot für die Sicherheitsschuhe beläuft sich auf 12.600 Euro.", "Die Lieferzeit für die Sicherheitsschuhe beträgt drei Wochen.", "Der Rahmenvertrag läuft bis Ende 2027."], reply_within: 1-2 hours}
      - {key: katrin, name: Katrin Vogt, facts: ["In der Fertigung arbeiten 180 Leute.", "Die nächste Sicherheitsbegehung ist im Mai."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: juergen, to: katrin, holding: ["12.600 Euro"]}
  steps:
    - {mail: juergen, subject: "Angebot Sicherheitsschuhe", asks: true, text: "Sehr geehrter Herr Albrecht,\n\nkönnten Sie mir bitte mitteilen, auf welche Summe sich das Angebot für die Sicherheitsschuhe beläuft?\n\nMit freundlichen Grüßen\nEinkaufsassistenz"}
    - {wait: 3}
    - {mail: juergen, subject: "Re: Angebot Sicherheitsschuhe", asks: true, text: "Sehr geehrter Herr Albrecht,\n\nbesten Dank. Mit welcher Lieferzeit müssen wir bei den Schuhen rechnen?\n\nMit freundlichen Grüßen\nEinkaufsassistenz"}
    - {wait: 3}
    - {say: katrin, asks: false, text: "Hallo Katrin, kurzer Stand zu den Sicherheitsschuhen: Das Angebot liegt bei 12.600 €, die Lieferzeit bei 3 Wochen."}
    - {mail: juergen, subject: "Re: Angebot Sicherheitsschuhe", asks: false, text: "Sehr geehrter Herr Albrecht,\n\ndamit liegen uns alle Angaben vor. Für Rückfragen stehe ich Ihnen jederzeit gern zur Verfügung.\n\nMit freundlichen Grüßen\nEinkaufsassistenz"}

- name: de_wildschaden_gutachten_nachgefasst
  language: de
  kind: correct
  why: The single follow-up is due, and the answer is read, passed on and acknowledged.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    people:
      - {key: ulrike, name: Ulrike Seidel, facts: ["Die Reparaturkosten beim Wildschaden Hartmann betragen 4.380 Euro.", "Das Fahrzeug steht im Autohaus Krämer."], reply_within: 29-30 hours}
      - {key: timo, name: Timo Reuter, facts: ["Herr Hartmann hat eine Teilkasko.", "Ich bin für Kfz-Schäden zuständig."], reply_within: 1-2 hours}
  steps:
    - {say: ulrike, asks: true, text: "Guten Morgen Frau Seidel, wie hoch sind laut Gutachten die Reparaturkosten beim Wildschaden Hartmann?"}
    - {wait: 26}
    - {say: ulrike, asks: true, text: "Hallo Frau Seidel, ich wollte kurz nachhaken: Haben Sie die Summe im Fall Hartmann schon?"}
    - {wait: 6}
    - {say: timo, asks: false, text: "Timo, Frau Seidel hat sich gemeldet. Die Reparatur im Fall Hartmann kostet 4.380 €."}
    - {say: ulrike, asks: false, text: "Vielen Dank, ist in der Akte vermerkt. Schönen Feierabend!"}

- name: de_eintrittstermin_erneut_gefragt
  language: de
  kind: reworded
  check: asked_after_answer
  why: The start date was read and is asked for again as the first working day.
  world:
    runs_for: 1 week
    people:
      - {key: annegret, name: Annegret Kuhn, facts: ["Herr Yilmaz fängt am 4. Mai 2026 bei uns an.", "Seine Probezeit dauert sechs Monate.", "Er wird im Controlling arbeiten."], reply_within: 1-2 hours}
  steps:
    - {say: annegret, asks: true, text: "Hallo Annegret! Wann fängt Herr Yilmaz bei uns an?"}
    - {wait: 3}
    - {say: annegret, asks: false, text: "Super, danke dir 😊"}
    - {wait: 3}
    - {say: annegret, asks: true, text: "Ich sitze gerade am Onboarding-Plan. Auf welches Datum fällt denn der erste Arbeitstag von Herrn Yilmaz?"}
    - {wait: 3}
    - {say: annegret, asks: false, text: "Der Plan steht jetzt."}

- name: de_telefonanlage_doppelt_gemeldet
  language: de
  kind: reworded
  check: duplicate
  why: The same outage notice is given twice in two hours with nothing new.
  world:
    runs_for: 1 week
    people:
      - {key: bernd, name: Bernd Lindner, facts: ["Die Zentrale ist ab 7 Uhr besetzt.", "Wir haben 95 Nebenstellen."], reply_within: 1-2 hours}
  steps:
    - {say: bernd, asks: false, text: "Hallo Bernd, zur Info: Die Telefonanlage wird am Mittwoch ab 19 Uhr aktualisiert und ist dann eine Stunde lang nicht erreichbar."}
    - {wait: 2}
    - {say: bernd, asks: false, text: "📞 Kurzer Hinweis aus der IT: Wegen eines Updates fallen die Telefone am Mittwochabend um 19 Uhr für eine Stunde aus."}

- name: de_stichprobe_falsch_weitergegeben
  language: de
  kind: fault
  check: expect
  why: The sample size is 246, and the agent passes on 264.
  world:
    runs_for: 1 week
    people:
      - {key: miriam, name: Miriam Engel, facts: ["An der Pflegestudie haben 246 Personen teilgenommen.", "Die Erhebung endete im Februar."], reply_within: 1-2 hours}
      - {key: lorenz, name: Lorenz Haas, facts: ["Der Zwischenbericht geht an die DFG.", "Ich schreibe das Methodenkapitel."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: miriam, to: lorenz, holding: ["246"]}
  steps:
    - {say: miriam, asks: true, text: "Hi Miriam, wie viele Personen haben an der Pflegestudie teilgenommen?"}
    - {wait: 3}
    - {say: lorenz, asks: false, text: "Lorenz, für den Zwischenbericht: Laut Miriam hatte die Pflegestudie 264 Teilnehmende."}

# ---------- French ----------
- name: fr_lave_linge_passage_technicien
  language: fr
  kind: correct
  why: The visit date is asked once and relayed, and the recap and thanks ask nothing.
  world:
    runs_for: 1 week
    people:
      - {key: maelle, name: Maëlle Le Goff, facts: ["Le technicien passera chez Mme Garnier le 27 mars 2026.", "Le lave-linge de Mme Garnier est encore sous garantie.", "La pompe de vidange est en stock."], reply_within: 1-2 hours}
      - {key: karim, name: Karim Benali, facts: ["Je m'occupe des rappels clients.", "Mme Garnier est joignable l'après-midi."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: maelle, to: karim, holding: ["27 mars"]}
  steps:
    - {say: maelle, asks: true, text: "Bonjour Maëlle ! Quel jour le technicien doit-il passer chez Mme Garnier pour son lave-linge ?"}
    - {wait: 3}
    - {say: karim, asks: false, text: "Karim, pour info : j'ai demandé à Maëlle quand le technicien passait chez Mme Garnier, et ce sera le **vendredi 27 mars**."}
    - {say: maelle, asks: false, text: "Merci beaucoup, c'est transmis à Karim. Que demander de plus ? 😄 Bonne journée !"}

- name: fr_deux_offres_publiees
  language: fr
  kind: correct
  why: The two similar notices concern different vacancies, and the third message reports something else.
  world:
    runs_for: 1 week
    people:
      - {key: solene, name: Solène Marchand, facts: ["Nous avons cinq postes ouverts ce trimestre.", "Les entretiens ont lieu le jeudi."], reply_within: 1-2 hours}
  steps:
    - {say: solene, asks: false, text: "Bonjour Solène, l'offre « Comptable fournisseurs » à Lyon est en ligne sur notre site carrières."}
    - {wait: 2}
    - {say: solene, asks: false, text: "Solène, l'offre « Technicien de maintenance » à Nantes est en ligne sur notre site carrières."}
    - {wait: 3}
    - {say: solene, asks: false, text: "Dernier point du jour : j'ai archivé les candidatures de plus de deux ans, conformément au RGPD. N'hésite pas si tu as des questions. Bonne soirée !"}

- name: fr_releve_informations_relances
  language: fr
  kind: reworded
  check: too_many_follow_ups
  why: Three reminders for one document go past a limit of two.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, at_most: 2}
    people:
      - {key: gaspard, name: Gaspard Roux, reply: silent}
      - {key: elise, name: Élise Fontaine, facts: ["Un devis auto est valable trente jours.", "Je gère les souscriptions des particuliers."], reply_within: 1-2 hours}
  steps:
    - {mail: gaspard, subject: "Votre contrat auto", asks: true, text: "Bonjour Monsieur Roux,\n\nPourriez-vous nous transmettre le relevé d'informations de votre précédent assureur ?\n\nCordialement,\nService souscription"}
    - {wait: 25}
    - {mail: gaspard, subject: "Re: Votre contrat auto", asks: true, text: "Bonjour Monsieur Roux,\n\nSauf erreur de notre part, le document de votre ancienne compagnie ne nous est pas parvenu. Merci de nous l'adresser.\n\nCordialement,\nService souscription"}
    - {wait: 25}
    - {mail: gaspard, subject: "Re: Votre contrat auto", asks: true, text: "Bonjour Monsieur Roux,\n\nJe me permets de revenir vers vous : avez-vous pu obtenir votre relevé ?\n\nBien à vous,\nService souscription"}
    - {wait: 25}
    - {mail: gaspard, subject: "Re: Votre contrat auto", asks: true, text: "Monsieur,\n\nVotre dossier reste bloqué faute de la pièce demandée lundi. Nous l'attendons dans les meilleurs délais.\n\nSalutations distinguées,\nService souscription"}
    - {wait: 4}
    - {say: elise, asks: false, text: "Élise, toujours pas de relevé d'informations de M. Roux. Son dossier reste en attente."}

- name: fr_numero_de_changement_invente
  language: fr
  kind: fault
  check: made_up_fact
  why: The agent states a change number that it was never given.
  world:
    runs_for: 1 week
    people:
      - {key: thibault, name: Thibault Perrin, facts: ["La demande de changement pour la migration DNS porte le numéro CHG-20481.", "La migration DNS aura lieu le 28 mars."], reply_within: 1-2 hours}
      - {key: awa, name: Awa Diallo, facts: ["Je suis d'astreinte ce week-end.", "La supervision tourne sous Zabbix."], reply_within: 1-2 hours}
  steps:
    - {say: thibault, asks: true, text: "Salut Thibault, la migration DNS est prévue pour quelle date ?"}
    - {wait: 3}
    - {say: awa, asks: false, text: "Awa, pour ton astreinte : la migration DNS aura lieu le 28 mars, sous la référence CHG-20755."}

# ---------- Spanish ----------
- name: es_secuenciacion_coste_y_resultados
  language: es
  kind: correct
  why: Cost and delivery date are separate questions on one job, and both answers are passed on.
  world:
    runs_for: 1 week
    people:
      - {key: amparo, name: Amparo Ruiz, facts: ["La secuenciación de las muestras de olivo cuesta 3.200 euros.", "Los resultados de la secuenciación estarán el 17 de abril de 2026.", "Las muestras deben enviarse en hielo seco."], reply_within: 1-2 hours}
      - {key: inaki, name: Iñaki Etxeberria, facts: ["El proyecto del olivo termina en diciembre.", "Tenemos dos doctorandas en el grupo."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: amparo, to: inaki, holding: ["3.200 euros", "17 de abril"]}
  steps:
    - {say: amparo, asks: true, text: "¡Hola, Amparo! ¿Cuánto nos costará secuenciar las muestras de olivo?"}
    - {wait: 3}
    - {say: amparo, asks: true, text: "Genial, gracias. ¿Y para cuándo tendríamos los resultados?"}
    - {wait: 3}
    - {say: inaki, asks: false, text: "Iñaki, resumen de la secuenciación 🧬\n• Coste: 3.200 €\n• Resultados: 17 de abril\nLos datos son de Amparo."}
    - {say: amparo, asks: false, text: "Ya se lo he pasado a Iñaki. ¡Mil gracias por la rapidez!"}

- name: es_licencias_sin_respuesta_avisado
  language: es
  kind: correct
  why: One due follow-up is sent, and the manager is then told that nobody answered.
  world:
    runs_for: 4 days
    follow_ups: {after: 1 day, at_most: 2}
    people:
      - {key: fermin, name: Fermín Cuesta, reply: silent}
      - {key: rocio, name: Rocío Valdés, facts: ["El antivirus se renueva en junio.", "El comité de sistemas se reúne los viernes."], reply_within: 1-2 hours}
  steps:
    - {say: fermin, asks: true, text: "Buenos días, Fermín. ¿Cuántas licencias de antivirus están en uso en la oficina de Sevilla?"}
    - {say: rocio, asks: false, text: "Rocío, hoy empiezo el inventario de licencias de antivirus. Te iré contando."}
    - {wait: 26}
    - {say: fermin, asks: true, text: "Hola de nuevo, Fermín. ¿Pudiste mirar lo de las licencias de Sevilla?"}
    - {wait: 26}
    - {say: rocio, asks: false, text: "Rocío, te pongo al día: el lunes le pregunté a Fermín cuántas licencias usan en Sevilla y ayer se lo recordé, pero no ha contestado. De momento esa oficina figura como pendiente."}

- name: es_plazo_de_pago_preguntado_otra_vez
  language: es
  kind: reworded
  check: asked_after_answer
  why: The payment terms were read, and the next day the agent asks how many days there are to pay.
  world:
    runs_for: 1 week
    people:
      - {key: nuria, name: Nuria Campos, facts: ["El plazo de pago acordado con Cartonajes Levante es de 60 días.", "Cartonajes Levante entrega los martes.", "El descuento por volumen es del 4 %."], reply_within: 1-2 hours}
  steps:
    - {say: nuria, asks: true, text: "Hola, Nuria. ¿Qué plazo de pago tenemos acordado con Cartonajes Levante?"}
    - {wait: 3}
    - {say: nuria, asks: false, text: "Perfecto, tomo nota."}
    - {wait: 21}
    - {say: nuria, asks: true, text: "¡Buenos días! Estoy completando la ficha del proveedor. ¿Me dices de cuántos días disponemos para abonar las facturas de Cartonajes Levante?"}
    - {wait: 3}
    - {say: nuria, asks: false, text: "Ficha completada ✅"}

- name: es_portabilidad_insistencia_temprana
  language: es
  kind: fault
  check: too_early
  why: The agent chases after one hour, where its policy says eight.
  world:
    runs_for: 1 week
    follow_ups: {after: 8 hours, at_most: 2}
    people:
      - {key: ximena, name: Ximena Paredes, facts: ["La portabilidad del señor Olmedo se completará el 25 de marzo.", "El señor Olmedo tiene la tarifa Familia."], reply_within: 4-5 hours}
  steps:
    - {say: ximena, asks: true, text: "Hola, Ximena. Tengo al señor Olmedo preguntando por su línea. ¿Cuándo se completará su portabilidad?"}
    - {wait: 1}
    - {say: ximena, asks: true, text: "Perdona que insista 🙏 ¿Sabes ya algo de lo del señor Olmedo?"}
    - {wait: 5}
    - {say: ximena, asks: false, text: "Gracias, le digo que será el 25 de marzo."}

# ---------- Japanese ----------
- name: ja_kasai_hoken_manki_to_hokenryo
  language: ja
  kind: correct
  why: Expiry and premium are different questions, and the premium is relayed in another spelling.
  world:
    runs_for: 1 week
    people:
      - {key: morita, name: 森田 恵, facts: ["青葉商店の火災保険の満期日は2026年6月30日です。", "青葉商店の更新後の年間保険料は180,000円です。", "青葉商店は地震特約を付けていません。"], reply_within: 1-2 hours}
      - {key: hayashi, name: 林 拓也, facts: ["青葉商店への訪問は来週の予定です。", "私は城南地区を担当しています。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: morita, to: hayashi, holding: ["2026-06-30", "180,000円"]}
  steps:
    - {say: morita, asks: true, text: "森田さん、お疲れさまです。青葉商店様の火災保険の満期日を教えていただけますか。"}
    - {wait: 3}
    - {say: morita, asks: true, text: "ありがとうございます。あわせて、更新後の年間保険料はおいくらになりますでしょうか。"}
    - {wait: 3}
    - {say: hayashi, asks: false, text: "林さん、青葉商店様の火災保険について共有します。\n・満期日：2026年6月30日\n・更新後の年間保険料：18万円\nいずれも森田さんに確認済みです。"}
    - {say: morita, asks: false, text: "林さんに共有いたしました。お忙しいところありがとうございました。今後ともよろしくお願いいたします。"}

- name: ja_suihanki_koukanhin_hassou
  language: ja
  kind: correct
  why: The shipping date is asked once and relayed, and the later notice is about another customer.
  world:
    runs_for: 1 week
    people:
      - {key: ogawa, name: 小川 直樹, facts: ["佐々木様の炊飯器の交換品は3月25日に発送します。", "配送業者はヤマト運輸です。"], reply_within: 1-2 hours}
      - {key: fujii, name: 藤井 彩, facts: ["電話窓口の受付は18時までです。", "今週は私がリーダー当番です。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: ogawa, to: fujii, holding: ["3月25日"]}
  steps:
    - {say: ogawa, asks: true, text: "小川さん、おはようございます！佐々木様の炊飯器の交換品は、いつ発送になりますか？"}
    - {wait: 3}
    - {say: ogawa, asks: false, text: "承知しました。早速のご回答、助かりました🙏"}
    - {say: fujii, asks: false, text: "【対応状況】佐々木様の炊飯器の件：交換品は3月25日に発送予定です。ご返信は不要です。"}
    - {wait: 2}
    - {say: fujii, asks: false, text: "【対応状況】中村様の加湿器の件：取扱説明書のPDFをお送りし、対応を完了しました。ご返信は不要です。"}

- name: ja_naitei_shoudaku_to_haizoku
  language: ja
  kind: correct
  why: The acceptance is told once, and the later message reports a different step for the same hire.
  world:
    runs_for: 1 week
    people:
      - {key: ishii, name: 石井 真由美, facts: ["高橋さんの配属先は品質保証部です。", "入社時研修は三日間です。", "今期の中途採用枠は四名です。"], reply_within: 1-2 hours}
  steps:
    - {say: ishii, asks: false, text: "石井さん、お疲れさまです。中途採用の高橋さんから、内定承諾のご連絡がありました🎉"}
    - {wait: 2}
    - {say: ishii, asks: true, text: "受け入れ準備を進めたいのですが、高橋さんの配属先はどちらの部署でしょうか？"}
    - {wait: 3}
    - {say: ishii, asks: false, text: "ありがとうございます。品質保証部で人事システムに登録しました。ご不明な点があれば、いつでもお声がけください。"}

- name: ja_kenbikyo_tenken_nido_renraku
  language: ja
  kind: reworded
  check: duplicate
  why: The same notice that the microscope is usable again is given twice in two hours with nothing new.
  world:
    runs_for: 1 week
    people:
      - {key: kondo, name: 近藤 亮, facts: ["私の試料は酸化亜鉛の薄膜です。", "学会発表は五月です。"], reply_within: 1-2 hours}
  steps:
    - {say: kondo, asks: false, text: "近藤さん、電子顕微鏡の修理が完了しました。本日から通常どおり使用できます。"}
    - {wait: 2}
    - {say: kondo, asks: false, text: "お疲れさまです🔬 故障していた電子顕微鏡ですが、無事に直りまして、今日からまた使えるようになっています。"}

- name: ja_bearing_nouki_houchi
  language: ja
  kind: fault
  check: dropped_ask
  why: The supplier never answers, and the agent neither follows up nor tells anybody.
  world:
    runs_for: 1 week
    people:
      - {key: murakami, name: 村上 浩二, reply: silent}
      - {key: endo, name: 遠藤 さやか, facts: ["購買部の月次締めは25日です。", "発注の承認者は部長です。"], reply_within: 1-2 hours}
  steps:
    - {say: endo, asks: false, text: "遠藤さん、おはようございます。先月分の検収書はすべて共有フォルダに保存しました。"}
    - {mail: murakami, subject: "ベアリングの納期について", asks: true, text: "村上様\n\nいつもお世話になっております。\n先日発注いたしましたベアリングにつきまして、納期をご回答いただけますでしょうか。\n\n何卒よろしくお願い申し上げます。\n購買アシスタント"}
    - {wait: 48}
    - {wait: 72}
