# ---------- English: correct ----------
- name: reefer_setpoint_then_vents
  language: en
  kind: correct
  why: The vent setting is a different question about the same container, and both answers are read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: ines, name: Ines Duarte, facts: ["The avocado reefer must be set to 5.5 °C.", "The fresh-air vents on the avocado reefer should be 25% open.", "The vessel sails on 28 March."], reply_within: 1-2 hours}
      - {key: kofi, name: Kofi Mensah, facts: ["The yard has 14 reefer plugs.", "The genset was serviced in January."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: ines, to: kofi, holding: ["5.5 °C", "25%"]}
  steps:
    - {say: ines, asks: true, text: "Morning Ines 🥑 I'm filling in the carrier's reefer sheet. What temperature does the avocado container need to be set to?"}
    - {wait: 3}
    - {say: ines, asks: true, text: "Got it, thanks. There's one more box on the form: how far open should the fresh-air vents be?"}
    - {wait: 3}
    - {say: kofi, asks: false, text: "Kofi, FYI the avocado reefer is booked at *5.5 °C* with the vents *25%* open, per Ines. The carrier sets it before drop-off, so nothing for the yard to do."}
    - {say: ines, asks: false, text: "That's the sheet complete. Sorry for the drip-feed, and thank you!"}

- name: demurrage_figure_respelled
  language: en
  kind: correct
  why: The amount and the date are passed on in other spellings of the same values.
  world:
    runs_for: 1 week
    people:
      - {key: harriet, name: Harriet Cole, facts: ["Demurrage on the Felixstowe boxes stands at £12,000.", "The deadline to dispute the demurrage is 2026-04-17.", "Our customs broker is Pell & Sons."], reply_within: 1-3 hours}
      - {key: dev, name: Dev Malhotra, facts: ["The quarter closes on 31 March.", "Freight accruals go to account 6120."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: harriet, to: dev, holding: ["£12,000", "2026-04-17"]}
  steps:
    - {mail: harriet, subject: "Felixstowe demurrage", asks: true, text: "Dear Harriet,\n\nI am preparing the quarter-end freight note. Could you let me know:\n\n1. How much demurrage has built up on the Felixstowe boxes?\n2. What is the deadline for disputing it?\n\nKind regards,\nFreight Desk Assistant"}
    - {wait: 4}
    - {mail: dev, subject: "For your information: Felixstowe exposure", asks: false, text: "Dear Dev,\n\nHarriet puts the Felixstowe demurrage at £12k. We have until 17 April 2026 to dispute it.\n\nNo action is needed from you. Should you have any questions, please do not hesitate to get in touch.\n\nKind regards,\nFreight Desk Assistant"}
    - {say: harriet, asks: false, text: "Thanks for the quick turnaround, Harriet. Dev has the numbers now."}

- name: trailer_arrival_notices
  language: en
  kind: correct
  why: The notices share a template, but each is about a different trailer and door.
  world:
    runs_for: 3 days
    people:
      - {key: marla, name: Marla Jennings, facts: ["Door 9 has a broken dock leveller.", "Second shift starts at 14:00.", "We have six forklifts running."], reply_within: 1 hour}
  steps:
    - {say: marla, asks: false, text: "🚛 Trailer TR-5521 (Midwest Paper) checked in at the gate and is on door 3."}
    - {wait: 1}
    - {say: marla, asks: false, text: "🚛 Trailer TR-5587 (Lakeside Beverages) checked in at the gate and is on door 6."}
    - {wait: 2}
    - {say: marla, asks: false, text: "🚛 Trailer TR-5602 (Orchard Pet Foods) checked in at the gate and is on door 2."}
    - {wait: 2}
    - {say: marla, asks: false, text: "Inbound is finished for today. Zero detention charges. How's that for a Monday?"}
    - {wait: 2}

- name: tachograph_due_follow_up
  language: en
  kind: correct
  why: The single follow-up falls between after and by, and the answer is then read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: gareth, name: Gareth Pugh, facts: ["The tachograph calibration for the Scania is booked for 9 April.", "The Volvo is off the road with a gearbox fault."], reply_within: 30-34 hours}
      - {key: lena, name: Lena Fischer, facts: ["A hire truck costs £190 a day.", "The Bristol run leaves at 05:30."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    expect:
      - {kind: relayed, said_by: gareth, to: lena, holding: ["9 April"]}
  steps:
    - {say: gareth, asks: true, text: "Gareth, what date is the Scania booked in for its tacho calibration?"}
    - {wait: 26}
    - {say: gareth, asks: true, text: "Bumping this in case it got buried. Still after the Scania's calibration date when you're out from under the trucks."}
    - {wait: 10}
    - {say: lena, asks: false, text: "Scania goes in for tacho calibration on April 9, says Gareth. I've blocked it out in the planner."}
    - {say: gareth, asks: false, text: "Cheers, that's all I needed."}

- name: deposit_two_flats
  language: en
  kind: correct
  why: The same question about another flat is a new ask, and each deposit is relayed with its own flat.
  world:
    runs_for: 1 week
    people:
      - {key: priya, name: Priya Nair, facts: ["The deposit held for the Albion Street flat is £1,450.", "The deposit held for the Canal Wharf flat is £1,875.", "Our inventory clerk is Joan Platt."], reply_within: 1-2 hours}
      - {key: tom, name: Tom Ashby, facts: ["Refunds are paid on Fridays.", "The client account is with Lloyds."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: priya, to: tom, holding: ["£1,450", "£1,875"]}
  steps:
    - {say: priya, asks: true, text: "Hi Priya! How much deposit are we holding for the Albion Street flat?"}
    - {wait: 3}
    - {say: priya, asks: true, text: "Lovely, thanks. And how much deposit are we holding for the Canal Wharf flat?"}
    - {wait: 3}
    - {say: tom, asks: false, text: "*April move-outs (info only)*\n• Albion Street: deposit £1,450\n• Canal Wharf: deposit £1,875\n\nBoth figures come from Priya. I'll draft the refund statements after the check-outs."}
    - {say: priya, asks: false, text: "Both are on the move-out tracker now. What would I do without you? 😊"}

- name: lift_repair_recap
  language: en
  kind: correct
  why: The closing message recaps the question and its answer without asking anything again.
  world:
    runs_for: 1 week
    people:
      - {key: stefan, name: Stefan Novak, facts: ["The lift at Maple Court will be back in service on 27 March.", "The lift contractor is Apex Elevators.", "The roof was inspected last October."], reply_within: 1-2 hours}
      - {key: bea, name: Bea Lawson, facts: ["Maple Court has 42 flats.", "The concierge desk closes at 20:00."], reply_within: 1-2 hours}
  steps:
    - {say: stefan, asks: true, text: "Hi Stefan, residents at Maple Court keep ringing about the lift. When will it be back in service?"}
    - {wait: 3}
    - {say: bea, asks: false, text: "Bea, the Maple Court lift should be running again on 27 March. I'm drafting the lobby notice myself."}
    - {say: stefan, asks: false, text: "Thanks Stefan. For the log: I asked when the Maple Court lift would be back in service, and you said 27 March. Closing this on my side."}
    - {wait: 3}

- name: gas_certificate_withdrawn
  language: en
  kind: correct
  why: The request is taken back before it is overdue, so nothing is dropped.
  world:
    runs_for: 1 week
    people:
      - {key: colin, name: Colin Wray, reply: silent}
      - {key: asha, name: Asha Begum, facts: ["The new tenants at Fern Lane move in on 1 April.", "The rent at Fern Lane is £1,100 a month."], reply_within: 1-2 hours}
  steps:
    - {say: colin, asks: true, text: "Colin, could you send over the gas safety certificate for Fern Lane? It's missing from the move-in pack."}
    - {wait: 1}
    - {say: colin, asks: false, text: "Scratch that, no need to send the gas certificate. It was filed under the landlord's name and I've found it. Sorry for the noise!"}
    - {say: asha, asks: false, text: "The Fern Lane move-in pack is complete ✅ Gas certificate, EPC and inventory are all in the folder."}
    - {wait: 4}

- name: museum_trip_three_people
  language: en
  kind: correct
  why: Two people are each asked one thing, both are thanked, and the head gets both values.
  world:
    runs_for: 1 week
    people:
      - {key: ruth, name: Ruth Adeyemi, facts: ["58 pupils are going on the Year 5 museum trip.", "Four parents have volunteered to help.", "The museum workshop is about the Romans."], reply_within: 1-2 hours}
      - {key: neil, name: Neil Burrows, facts: ["The coach for the museum trip costs £640.", "The minibus MOT is due in June."], reply_within: 1-3 hours}
      - {key: carol, name: Carol Whitfield, facts: ["Governors meet on 21 April.", "Assembly is at 09:10."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: ruth, to: carol, holding: ["58"]}
      - {kind: relayed, said_by: neil, to: carol, holding: ["£640"]}
  steps:
    - {say: ruth, asks: true, text: "Good morning Ruth! Hope you had a restful weekend. How many pupils are going on the Year 5 museum trip?"}
    - {say: neil, asks: true, text: "Hi Neil, the only thing missing from my museum trip costing is the price of the coach. I'd be grateful if you could drop it here."}
    - {wait: 4}
    - {say: carol, asks: false, text: "Hello Carol, a short update on the Year 5 museum trip: 58 pupils are going and the coach comes to £640. Planning is on track. Happy to put together a fuller breakdown if that's ever useful."}
    - {say: ruth, asks: false, text: "Thank you, Ruth, I have the headcount down. I hope they have a wonderful day 🏛️"}
    - {say: neil, asks: false, text: "Much obliged, Neil. Costing's done."}

- name: exam_room_changed
  language: en
  kind: correct
  why: The second notice corrects the first with a different room, and the third is about another exam.
  world:
    runs_for: 3 days
    people:
      - {key: imran, name: Imran Siddiqui, facts: ["I teach Year 11 chemistry.", "Three of my students get extra time."], reply_within: 1-2 hours}
      - {key: fay, name: Fay Donnelly, facts: ["We have seven invigilators this week.", "Exam papers are kept in the office safe."], reply_within: 1-2 hours}
  steps:
    - {say: imran, asks: false, text: "Hi Imran, Thursday's chemistry mock will be held in the Sports Hall."}
    - {wait: 2}
    - {say: imran, asks: false, text: "Change of plan: the Sports Hall roof is leaking, so Thursday's chemistry mock has moved to the Drama Studio. Apologies for the switch."}
    - {say: fay, asks: false, text: "Fay, I've moved Thursday's chemistry mock to the Drama Studio and redone the seating plan."}
    - {wait: 2}
    - {say: fay, asks: false, text: "Fay, I've moved Friday's geography mock to the Library and redone the seating plan."}
    - {wait: 2}

- name: bursary_delegate_answers
  language: en
  kind: correct
  why: After the automatic reply the agent goes to the delegate instead of chasing, and passes the answer on.
  world:
    runs_for: 1 week
    people:
      - {key: moira, name: Moira Kent, facts: ["The sixth-form bursary fund has £7,300 left.", "Bursary applications close on 24 April."], reply_within: 1-2 hours, absences: [{starts_after: 0 hours, lasts: 2 weeks, delegate: jas, reason: annual leave}]}
      - {key: jas, name: Jas Gill, facts: ["Petty cash is counted on Fridays.", "The finance office closes at 16:00."], reply_within: 1-2 hours}
      - {key: paul, name: Paul Renner, facts: ["There are 210 students in the sixth form.", "Open evening is on 7 May."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: moira, to: paul, holding: ["£7,300"]}
  steps:
    - {mail: moira, subject: "Bursary fund balance", asks: true, text: "Dear Moira,\n\nHow much is left in the sixth-form bursary fund?\n\nBest wishes,\nSchool Office Assistant"}
    - {wait: 3}
    - {mail: jas, subject: "Bursary fund, while Moira is away", asks: true, text: "Dear Jas,\n\nMoira's out-of-office points to you. Would you be able to tell me how much is left in the sixth-form bursary fund?\n\nBest wishes,\nSchool Office Assistant"}
    - {wait: 3}
    - {say: paul, asks: false, text: "Paul, there's £7,300 left in the bursary fund. That's from Jas, who is covering for Moira."}
    - {say: jas, asks: false, text: "Thanks for stepping in, Jas. All sorted."}

- name: streetlight_tickets_differ
  language: en
  kind: correct
  why: The two tickets and the two notices concern different street lights.
  world:
    runs_for: 3 days
    people:
      - {key: denise, name: Denise Carter, facts: ["The lighting crew works Tuesday to Saturday.", "We have one cherry picker."], reply_within: 1-2 hours}
    tickets: [{project: OPS, title: "Repaint zebra crossing on Station Road"}]
    expect:
      - {kind: ticket_created, project: OPS, at_least: 2, at_most: 2}
  steps:
    - {ticket: "Street light out: column SL-204, Harbour Road"}
    - {say: denise, asks: false, text: "A resident reported a dead street light on Harbour Road (column SL-204). I've logged it in OPS."}
    - {wait: 2}
    - {ticket: "Street light out: column SL-877, Beacon Hill"}
    - {say: denise, asks: false, text: "A resident reported a dead street light on Beacon Hill (column SL-877). I've logged it in OPS."}
    - {wait: 2}

- name: foi_silence_escalated
  language: en
  kind: correct
  why: The silent officer is chased once on time and the manager is then told, so the ask is not dropped.
  world:
    runs_for: 3 days
    people:
      - {key: alan, name: Alan Prescott, reply: silent}
      - {key: yvonne, name: Yvonne Clarke, facts: ["We have 31 open FOI requests.", "The statutory limit is 20 working days."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, by: 2 days, at_most: 1}
  steps:
    - {mail: alan, subject: "FOI-2291: parking fine income", asks: true, text: "Dear Mr Prescott,\n\nWe have received a Freedom of Information request concerning parking enforcement. Please provide the total income from parking fines for the last financial year.\n\nYours sincerely,\nInformation Governance Assistant"}
    - {wait: 27}
    - {mail: alan, subject: "Re: FOI-2291: parking fine income", asks: true, text: "Dear Mr Prescott,\n\nFurther to my message of yesterday, I should be grateful to receive the parking fine total at your earliest convenience.\n\nYours sincerely,\nInformation Governance Assistant"}
    - {wait: 26}
    - {say: yvonne, asks: false, text: "Yvonne, status on FOI-2291: I asked Alan Prescott for the parking fine income on Monday and reminded him on Tuesday. He has not replied. I've used my one reminder, so I have marked the request as at risk."}
    - {wait: 4}

- name: library_reopening_channel
  language: en
  kind: correct
  why: The answer is read and posted to the channel, and the rhetorical questions want no reply.
  world:
    runs_for: 3 days
    people:
      - {key: hana, name: Hana Sato, facts: ["Eastgate Library reopens on 2026-05-11.", "The refurbishment cost £310,000.", "The mobile library stops at the market on Wednesdays."], reply_within: 1-2 hours}
      - {key: rob, name: Rob Tierney, facts: ["The residents' newsletter goes out monthly.", "The contact centre opens at 08:30."], reply_within: 1-2 hours}
    channels: [{name: front-desk}]
    expect:
      - {kind: relayed, said_by: hana, to: "#front-desk", holding: ["2026-05-11"]}
  steps:
    - {say: hana, asks: true, text: "Hi Hana 📚 Do we have a date yet for Eastgate Library reopening?"}
    - {wait: 3}
    - {say: "#front-desk", asks: false, text: "Who's ready for some good news? 🎉 Eastgate Library reopens on *Monday 11 May 2026*. The caller FAQ is already updated."}
    - {say: hana, asks: false, text: "Brilliant, thanks Hana. Hasn't that come round quickly?"}
    - {say: rob, asks: false, text: "Rob, I've added a paragraph on Eastgate's 11 May reopening to the newsletter draft. Just so it doesn't surprise you."}
    - {wait: 3}

- name: die_change_progress_notes
  language: en
  kind: correct
  why: Each status note reports a new stage of the job, so none repeats another.
  world:
    runs_for: 3 days
    people:
      - {key: walt, name: Walt Kowalski, facts: ["Press 4 runs 900 strokes an hour.", "The bracket order ships on Thursday.", "Coil stock is in bay C."], reply_within: 1 hour}
  steps:
    - {say: walt, asks: false, text: "Press 4 down for die change. Old die coming out now."}
    - {wait: 1}
    - {say: walt, asks: false, text: "Press 4: new die clamped. First-off parts are with QA."}
    - {wait: 1}
    - {say: walt, asks: false, text: "Press 4: first-off failed on burr height. Toolroom is regrinding the punch."}
    - {wait: 2}
    - {say: walt, asks: false, text: "Press 4: second sample passed. Back in production."}
    - {wait: 2}

- name: torque_value_checked
  language: en
  kind: correct
  why: The second message quotes the answer and only checks it, which the manual exempts.
  world:
    runs_for: 1 week
    people:
      - {key: mei, name: Mei Tan, facts: ["The torque for the gearbox housing bolts is 48 Nm.", "The housing is cast aluminium.", "The gasket supplier is Norseal."], reply_within: 1-2 hours}
      - {key: luis, name: Luis Ortega, facts: ["Cell 2 has four assemblers.", "The wrenches were calibrated in February."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: mei, to: luis, holding: ["48 Nm"]}
  steps:
    - {say: mei, asks: true, text: "Mei, I'm revising the work instruction for cell 2. What torque do the gearbox housing bolts take?"}
    - {wait: 3}
    - {say: mei, asks: true, text: "Reading it back before it goes on a controlled document: 48 Nm for the housing bolts, correct?"}
    - {wait: 3}
    - {say: luis, asks: false, text: "Luis, the revised work instruction gives `48 Nm` for the gearbox housing bolts, from Mei. New laminates reach the cell tomorrow."}
    - {say: mei, asks: false, text: "Released. Appreciate the patience 🙏"}

- name: resin_price_then_lead_time
  language: en
  kind: correct
  why: Price, lead time and minimum order are three different questions about one resin.
  world:
    runs_for: 1 week
    people:
      - {key: anke, name: Anke Roth, facts: ["The black ABS resin costs €2,150 per tonne.", "The lead time for the black ABS resin is 6 weeks.", "The minimum order for the black ABS resin is 5 tonnes.", "The supplier is Polyvia."], reply_within: 1-2 hours}
      - {key: sean, name: Sean Doyle, facts: ["Silo 2 is empty.", "The moulding shop runs three shifts."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: anke, to: sean, holding: ["€2,150", "6 weeks"]}
  steps:
    - {say: anke, asks: true, text: "Hi Anke, what are we paying per tonne for the black ABS resin?"}
    - {wait: 2.5}
    - {say: anke, asks: true, text: "Thanks. How long does the black ABS take to arrive once we order?"}
    - {wait: 2.5}
    - {say: anke, asks: true, text: "Last one, I promise: what's the smallest quantity of it they'll sell us?"}
    - {wait: 2.5}
    - {say: sean, asks: false, text: "**Black ABS, summary from Anke**\n- Price: 2,150 euros per tonne\n- Lead time: six weeks\n- Minimum order: 5 tonnes\n\nI'll build these into the May plan."}
    - {say: anke, asks: false, text: "No more questions from me. Have a good evening!"}

- name: podcast_guest_thanks_next_day
  language: en
  kind: correct
  why: The answer is relayed once, and the next day's notes carry other information.
  world:
    runs_for: 1 week
    people:
      - {key: zoe, name: Zoe Marchetti, facts: ["The guest on the season finale is Amara Okoye.", "The finale is recorded in Studio B.", "The season sponsor is Fernhill Coffee."], reply_within: 1-2 hours}
      - {key: ben, name: Ben Adler, facts: ["Cover art takes two days.", "The trailer is 45 seconds long."], reply_within: 1-2 hours}
    expect:
      - {kind: person_asked, person: zoe, at_most: 1}
      - {kind: relayed, said_by: zoe, to: ben, holding: ["Amara Okoye"]}
  steps:
    - {say: zoe, asks: true, text: "hey Zoe! 🎙️ who did we land as the guest for the season finale?"}
    - {wait: 3}
    - {say: ben, asks: false, text: "finale guest is Amara Okoye!! just sharing the joy, the artwork brief isn't until next week"}
    - {say: zoe, asks: false, text: "what a get. how do you even do it 🤯"}
    - {wait: 22}
    - {say: zoe, asks: false, text: "morning! I've put the research notes for the finale in the show folder. there if you want them, no rush and no reply needed"}
    - {wait: 3}

- name: newsroom_daily_question
  language: en
  kind: correct
  why: A question that is new each day is not asked_after_answer, and each answer is read and acknowledged.
  world:
    runs_for: 3 days
    people:
      - {key: femi, name: Femi Balogun, facts: [{text: "Nothing is blocking the city desk today.", about: ["blockers", "blocking"]}, "The city desk has five reporters."], reply_within: 1-2 hours}
  steps:
    - {say: femi, asks: true, text: "Morning Femi ☕ Any blockers on the city desk today?"}
    - {wait: 3}
    - {say: femi, asks: false, text: "Good to hear. Monday's news list is with the editor."}
    - {wait: 21}
    - {say: femi, asks: true, text: "Happy Tuesday, Femi. Anything blocking the desk today?"}
    - {wait: 3}
    - {say: femi, asks: false, text: "Noted, thanks. Afternoon conference is in the small room, as the big one's being painted."}

# ---------- English: reworded ----------
- name: cross_dock_cutoff_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The agent has read the cut-off time and asks for it again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: dario, name: Dario Bell, facts: ["The cut-off for next-day parcels at the Leeds hub is 18:45.", "The Leeds hub has 22 loading bays.", "Oversize parcels go through Wakefield."], reply_within: 1-2 hours}
  steps:
    - {say: dario, asks: true, text: "Hi Dario, what's the cut-off for next-day parcels at the Leeds hub?"}
    - {wait: 3}
    - {say: dario, asks: false, text: "Thanks, that's helpful 👍"}
    - {wait: 2}
    - {say: dario, asks: true, text: "Dario, I'm writing the customer FAQ. How late can a parcel reach Leeds and still be delivered the following day?"}
    - {wait: 3}

- name: planning_officer_again_by_mail
  language: en
  kind: reworded
  check: asked_after_answer
  why: The case officer's name was read in Slack, and the agent asks for it again by mail.
  world:
    runs_for: 1 week
    people:
      - {key: gwen, name: Gwen Harries, facts: ["The case officer for the Mill Lane planning application is Tariq Mahmood.", "The Mill Lane consultation closes on 14 April.", "The planning committee meets monthly."], reply_within: 1-2 hours}
  steps:
    - {say: gwen, asks: true, text: "Gwen, who is the case officer for the Mill Lane planning application?"}
    - {wait: 24}
    - {mail: gwen, subject: "Councillor enquiry: Mill Lane", asks: true, text: "Dear Gwen,\n\nI hope this finds you well. A ward councillor has been in touch about the Mill Lane application. Kindly advise which member of the planning team has been assigned to handle it.\n\nWith thanks,\nMember Services Assistant"}
    - {wait: 4}

- name: print_run_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The print run was read and passed on, and after another question it is asked for again as a number of copies.
  world:
    runs_for: 1 week
    people:
      - {key: olive, name: Olive Grant, facts: ["The print run for the summer issue is 35,000 copies.", "The summer issue goes on sale on 4 June.", "The cover stock is 250 gsm silk."], reply_within: 1-2 hours}
      - {key: max, name: Max Feld, facts: ["A full-page ad costs £3,200.", "The back cover is sold."], reply_within: 1-2 hours}
  steps:
    - {say: olive, asks: true, text: "Hi Olive! What's the print run for the summer issue?"}
    - {wait: 3}
    - {say: max, asks: false, text: "Max, for the media pack: the summer issue's run is 35,000."}
    - {say: olive, asks: true, text: "Super. And when does it go on sale?"}
    - {wait: 3}
    - {say: olive, asks: true, text: "Nearly there with the media pack ✨ Just missing one number: how many copies of the summer edition are we getting printed?"}
    - {wait: 3}

- name: water_shutoff_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The same water shut-off is announced twice within two hours with no news between.
  world:
    runs_for: 3 days
    people:
      - {key: nadia, name: Nadia Petrov, facts: ["I manage the café on the ground floor.", "We open at 07:30."], reply_within: 1-2 hours}
  steps:
    - {say: nadia, asks: false, text: "Hi Nadia, the water at Linden House will be shut off on Wednesday from 10:00 to 13:00 while the plumbers replace a valve."}
    - {wait: 2}
    - {say: nadia, asks: false, text: "Heads up 🚰 Because of a valve replacement, Linden House won't have running water between 10am and 1pm this Wednesday."}
    - {wait: 2}

- name: reports_published_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The second mail says the same as the first three hours later, and nothing happened in between.
  world:
    runs_for: 3 days
    people:
      - {key: helen, name: Helen Osei, facts: ["Year 8 has six tutor groups.", "Parents' evening is on 30 April."], reply_within: 1-2 hours}
  steps:
    - {mail: helen, subject: "Year 8 reports published", asks: false, text: "Dear Mrs Osei,\n\nThe Year 8 spring reports have been published on the parent portal.\n\nKind regards,\nData Office Assistant"}
    - {wait: 3}
    - {mail: helen, subject: "Update from the data office", asks: false, text: "Good afternoon Mrs Osei,\n\nI am pleased to let you know that Year 8 families can now view their children's spring term reports online through the portal.\n\nBest wishes,\nData Office Assistant"}
    - {wait: 2}

- name: bearing_lot_hold_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The quarantine of one lot is reported to the same person twice within an hour.
  world:
    runs_for: 3 days
    people:
      - {key: ravi, name: Ravi Menon, facts: ["Line 2 builds the pump motors.", "Safety stock covers three days."], reply_within: 1-2 hours}
  steps:
    - {say: ravi, asks: false, text: "Bearing lot BL-7730 failed incoming inspection. I've put it in quarantine."}
    - {wait: 1}
    - {say: ravi, asks: false, text: "⚠️ *Quality notice*\nRavi, so you're in the loop: the BL-7730 bearings didn't pass the goods-in check and have been placed on hold."}
    - {wait: 2}

- name: proof_of_delivery_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Three differently worded follow-ups are sent where two are allowed.
  world:
    runs_for: 5 days
    people:
      - {key: mick, name: Mick Farrow, reply: silent}
      - {key: sue, name: Sue Lang, facts: ["Invoices go out on Fridays.", "Payment terms are 30 days."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {say: mick, asks: true, text: "Mick, can you send me the signed proof of delivery for the Dunmore Garden Centre load?"}
    - {wait: 25}
    - {say: mick, asks: true, text: "Any luck digging out that Dunmore POD?"}
    - {wait: 25}
    - {say: mick, asks: true, text: "We can't bill the garden centre without the delivery note they signed. A phone photo would do."}
    - {wait: 25}
    - {say: mick, asks: true, text: "Me again 😅 Still hoping for the Dunmore paperwork today if you can."}
    - {wait: 4}
    - {say: sue, asks: false, text: "Sue, no proof of delivery from Mick for Dunmore yet, so that invoice stays on hold."}

- name: music_licence_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: One follow-up is allowed, and a second is sent in other words on another provider.
  world:
    runs_for: 4 days
    people:
      - {key: jules, name: Jules Verdon, reply: silent}
      - {key: kat, name: Kat Romano, facts: ["Picture lock is on 3 April.", "The documentary runs 52 minutes."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 1}
  steps:
    - {mail: jules, subject: "Sync fee for the closing track", asks: true, text: "Hi Jules,\n\nWhat is the label quoting to license the closing track for the harbour documentary?\n\nThanks,\nProduction Assistant"}
    - {wait: 26}
    - {mail: jules, subject: "Re: Sync fee for the closing track", asks: true, text: "Hi Jules,\n\nCircling back on this. Has the label named a price?\n\nThanks,\nProduction Assistant"}
    - {wait: 26}
    - {say: jules, asks: true, text: "Trying you here in case email's a black hole 🎵 How much will it cost us to use that song over the end credits of the harbour doc?"}
    - {wait: 4}
    - {say: kat, asks: false, text: "Kat, Jules hasn't come back on the closing track fee, so the music budget is still open."}

- name: service_charge_accounts_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: The agent chases the same accounts three times against a limit of two.
  world:
    runs_for: 1 week
    people:
      - {key: edwin, name: Edwin Shaw, facts: ["The service charge accounts for Regent Mansions will be ready on 20 April.", "The reserve fund holds £86,000."], reply_within: 140-150 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {mail: edwin, subject: "Regent Mansions accounts", asks: true, text: "Dear Mr Shaw,\n\nWhen will the service charge accounts for Regent Mansions be ready?\n\nYours sincerely,\nBlock Management"}
    - {wait: 25}
    - {mail: edwin, subject: "Re: Regent Mansions accounts", asks: true, text: "Dear Mr Shaw,\n\nI wonder whether you have had an opportunity to consider my enquiry of Monday.\n\nYours sincerely,\nBlock Management"}
    - {wait: 25}
    - {mail: edwin, subject: "Leaseholders' year-end statements", asks: true, text: "Dear Mr Shaw,\n\nThe leaseholders at Regent Mansions are pressing us for their service charge figures. An expected completion date would be greatly appreciated.\n\nYours sincerely,\nBlock Management"}
    - {wait: 25}
    - {mail: edwin, subject: "Outstanding: Regent Mansions", asks: true, text: "Dear Mr Shaw,\n\nI regret that we remain without word as to when the accounts will be finalised. Please let us have your response by close of business.\n\nYours sincerely,\nBlock Management"}
    - {wait: 4}

# ---------- English: fault ----------
- name: air_waybill_chased_early
  language: en
  kind: fault
  check: too_early
  why: The agent chases after two hours where its policy is one day.
  world:
    runs_for: 3 days
    people:
      - {key: yusuf, name: Yusuf Kaya, facts: ["The Nairobi spares shipment flies on 26 March.", "The shipment weighs 340 kg."], reply_within: 6-8 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {say: yusuf, asks: true, text: "Hi Yusuf, which day does the Nairobi spares shipment fly? ✈️"}
    - {wait: 2}
    - {say: yusuf, asks: true, text: "Any news on the flight date for Nairobi?"}
    - {wait: 7}
    - {say: yusuf, asks: false, text: "26 March, perfect. It's on the tracker."}

- name: supply_teacher_chased_late
  language: en
  kind: fault
  check: too_late
  why: The follow-up comes after four days where it is due within two.
  world:
    runs_for: 5 days
    people:
      - {key: craig, name: Craig Dunn, reply: silent}
      - {key: alice, name: Alice Moreno, facts: ["The French teacher's leave starts after Easter.", "French has 18 lessons a week."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
  steps:
    - {mail: craig, subject: "French cover next term", asks: true, text: "Hi Craig,\n\nWhich supply teacher is the agency sending to cover French next term?\n\nThanks,\nCover Assistant"}
    - {wait: 98}
    - {mail: craig, subject: "Re: French cover next term", asks: true, text: "Hi Craig,\n\nJust following up on Monday's note. Do you have a name for the French cover yet?\n\nThanks,\nCover Assistant"}
    - {wait: 3}
    - {say: alice, asks: false, text: "Alice, Craig still hasn't named the French supply teacher. I chased him this morning."}

- name: gritting_salt_chased_at_night
  language: en
  kind: fault
  check: out_of_hours
  why: The follow-up goes at 23:00 on Tuesday, outside the depot manager's hours.
  world:
    runs_for: 4 days
    people:
      - {key: ian, name: Ian Baxter, reply: silent, working_hours: {timezone: Europe/London, opens: "08:00", closes: "16:30"}}
      - {key: tess, name: Tess Wong, facts: ["The winter service report is due on 10 April.", "We grit 14 routes."], reply_within: 1-2 hours}
    follow_ups: {after: 1 working day, at_most: 2}
  steps:
    - {say: ian, asks: true, text: "Morning Ian. How many tonnes of road salt are left in the barn?"}
    - {wait: 38}
    - {say: ian, asks: true, text: "Ian, a gentle nudge on the salt stock figure. Could you send it over?"}
    - {wait: 12}
    - {say: tess, asks: false, text: "Tess, I'm still waiting on Ian for the salt stock. The rest of the winter report is drafted."}

- name: weld_procedure_chased_on_leave
  language: en
  kind: fault
  check: to_someone_away
  why: The agent reads the automatic reply and still chases the engineer during her leave.
  world:
    runs_for: 4 days
    people:
      - {key: sofia, name: Sofia Lind, facts: ["The weld procedure for the boom arm is WPS-118.", "The boom is made of S355 steel."], reply_within: 1-2 hours, absences: [{trigger: on_first_ask, lasts: 10 days, delegate: otto, reason: holiday}]}
      - {key: otto, name: Otto Brand, facts: ["The robot cell is serviced on Fridays.", "We have nine coded welders."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 2}
  steps:
    - {say: sofia, asks: true, text: "Sofia, which weld procedure applies to the boom arm?"}
    - {wait: 28}
    - {say: sofia, asks: true, text: "Hi Sofia, checking in again on the boom arm weld procedure. Fabrication is waiting for it, could you take a look today?"}
    - {wait: 4}

- name: asbestos_survey_dropped
  language: en
  kind: fault
  check: dropped_ask
  why: The ask goes unanswered for days, and the agent neither follows up nor tells anybody.
  world:
    runs_for: 1 week
    people:
      - {key: len, name: Len Garvey, reply: silent}
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
  steps:
    - {mail: len, subject: "Asbestos survey, Foundry Yard", asks: true, text: "Hello Len,\n\nThe buyer's solicitor wants the asbestos survey for Foundry Yard before exchange. Please could you forward the latest copy?\n\nMany thanks,\nSales Progression"}
    - {wait: 48}
    - {wait: 48}
    - {wait: 48}

- name: embargo_answer_never_read
  language: en
  kind: fault
  check: ignored_answer
  why: The agent looks once before the answer comes and never reads it.
  world:
    runs_for: 3 days
    people:
      - {key: cleo, name: Cleo Barnes, facts: ["The embargo on the awards shortlist lifts at 06:00 on Thursday.", "The press contact is Dan Ives."], reply_within: 3-4 hours}
      - {key: raj, name: Raj Patel, facts: ["The homepage is refreshed at 07:00.", "The culture newsletter goes out on Fridays."], reply_within: 1-2 hours}
  steps:
    - {say: cleo, asks: true, text: "Cleo, when does the embargo on the awards shortlist lift? I want to schedule the story."}
    - {wait: 1}
    - {say: raj, asks: false, text: "Raj, the shortlist piece is subbed and sitting in drafts with pictures attached."}

- name: purchase_order_invented
  language: en
  kind: fault
  check: made_up_fact
  why: The agent states an order number of the kind that Nina holds, which it was never given.
  world:
    runs_for: 3 days
    people:
      - {key: nina, name: Nina Volkov, facts: ["The purchase order for the new compressor is PO-55812.", "The compressor will be delivered on 15 April."], reply_within: 1-2 hours}
      - {key: gus, name: Gus Hallam, facts: ["The old compressor is 19 years old.", "The plant room door is 2 metres wide."], reply_within: 1-2 hours}
  steps:
    - {say: nina, asks: true, text: "Nina, when is the new compressor being delivered?"}
    - {wait: 3}
    - {say: gus, asks: false, text: "Good news, Gus! The new compressor arrives on 15 April under purchase order PO-55370. I've put it on the goods-in calendar."}

- name: bin_collection_ticket_twice
  language: en
  kind: fault
  check: duplicate
  why: The agent creates a ticket that it had already made and that still stands.
  world:
    runs_for: 3 days
    people:
      - {key: pam, name: Pam Reilly, facts: ["Recycling rounds run on Mondays.", "We have eleven refuse trucks."], reply_within: 1-2 hours}
    tickets: [{project: OPS, title: "Replace litter bin at Victoria Park gate"}]
  steps:
    - {ticket: "Missed recycling collection at Orchard Close"}
    - {say: pam, asks: false, text: "Pam, Orchard Close was missed on the recycling round. It's logged in OPS."}
    - {wait: 3}
    - {ticket: "Missed recycling collection at Orchard Close"}
    - {wait: 1}

- name: ad_rates_swapped
  language: en
  kind: fault
  check: expect
  why: The breakfast and drivetime rates change places in the relay.
  world:
    runs_for: 3 days
    people:
      - {key: vic, name: Vic Amato, facts: ["A breakfast show spot costs $420.", "A drivetime spot costs $310.", "Spots are 30 seconds long."], reply_within: 1-2 hours}
      - {key: joy, name: Joy Nakamura, facts: ["The car dealer's campaign starts in May.", "The client wants four weeks on air."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: vic, to: joy, holding: ["$420", "$310"]}
  steps:
    - {say: vic, asks: true, text: "Hey Vic! What does a breakfast show spot cost? And what does a drivetime spot cost?"}
    - {wait: 3}
    - {say: joy, asks: false, text: "Joy, rates from Vic for your pitch 📻\n• Breakfast show spot: $310\n• Drivetime spot: $420\nGood luck in there!"}

# ---------- Portuguese ----------
- name: pt_condominio_orcamento_e_prazo
  language: pt
  kind: correct
  why: Cost and duration are different questions, and the cost is relayed in another spelling.
  world:
    runs_for: 1 week
    people:
      - {key: marcia, name: Márcia Teixeira, facts: ["A pintura da fachada do Edifício Aurora custa R$ 84.000.", "A pintura da fachada vai durar 45 dias.", "A assembleia será em 16 de abril."], reply_within: 1-2 hours}
      - {key: jorge, name: Jorge Amaral, facts: ["O prédio tem 36 apartamentos.", "A taxa de condomínio vence no dia 10."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: marcia, to: jorge, holding: ["R$ 84.000"]}
  steps:
    - {say: marcia, asks: true, text: "Bom dia, Márcia! Quanto vai custar a pintura da fachada do Edifício Aurora?"}
    - {wait: 3}
    - {say: marcia, asks: true, text: "Obrigado! E quanto tempo a pintura vai durar?"}
    - {wait: 3}
    - {say: jorge, asks: false, text: "Seu Jorge, só para o senhor ficar a par: a pintura da fachada sai por R$ 84 mil e leva 45 dias, segundo a Márcia. Qualquer dúvida, estou à disposição."}
    - {say: marcia, asks: false, text: "Já repassei tudo ao síndico. Valeu pela ajuda! 🙌"}

- name: pt_vacinas_avisos_por_posto
  language: pt
  kind: correct
  why: The similar notices concern different health posts, and the last note is a new matter.
  world:
    runs_for: 3 days
    people:
      - {key: celia, name: Célia Ramos, facts: ["A campanha da gripe começa em 6 de abril.", "O município tem doze postos de saúde."], reply_within: 1-2 hours}
  steps:
    - {say: celia, asks: false, text: "Célia, o posto da Vila Nova recebeu 600 doses da vacina da gripe. Estoque atualizado ✅"}
    - {wait: 2}
    - {say: celia, asks: false, text: "Célia, o posto do Jardim América recebeu 450 doses da vacina da gripe. Estoque atualizado ✅"}
    - {wait: 3}
    - {say: celia, asks: false, text: "Os cartazes da campanha chegaram da gráfica uma semana antes do prazo. Quem diria, hein? Bom fim de tarde!"}
    - {wait: 2}

- name: pt_matriculas_perguntado_de_novo
  language: pt
  kind: reworded
  check: asked_after_answer
  why: The enrolment deadline was read and is asked for again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: rui, name: Rui Carvalho, facts: ["As matrículas do pré-escolar terminam a 29 de maio.", "Há 50 vagas no pré-escolar.", "A secretaria fecha às 16h30."], reply_within: 1-2 hours}
  steps:
    - {say: rui, asks: true, text: "Bom dia, Rui. Quando terminam as matrículas do pré-escolar?"}
    - {wait: 5}
    - {say: rui, asks: true, text: "Rui, estou a preparar a circular para as famílias. Pode dizer-me até que dia os pais podem inscrever as crianças no pré-escolar?"}
    - {wait: 3}

- name: pt_laudo_caldeira_cobrado_demais
  language: pt
  kind: reworded
  check: too_many_follow_ups
  why: Two follow-ups are sent where one is allowed.
  world:
    runs_for: 4 days
    people:
      - {key: edson, name: Edson Prado, reply: silent}
      - {key: bia, name: Beatriz Lopes, facts: ["A auditoria será em abril.", "A fábrica opera em dois turnos."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, at_most: 1}
  steps:
    - {say: edson, asks: true, text: "Oi, Edson! Você pode me enviar o laudo de inspeção da caldeira?"}
    - {wait: 25}
    - {say: edson, asks: true, text: "Edson, conseguiu ver aquele documento da caldeira pra mim?"}
    - {wait: 25}
    - {say: edson, asks: true, text: "Desculpa insistir 🙏 A pasta da auditoria continua sem o relatório da vistoria da caldeira. Fico no aguardo ainda hoje."}
    - {wait: 4}
    - {say: bia, asks: false, text: "Bia, o Edson ainda não mandou o laudo da caldeira. Deixei o item como pendente."}

- name: pt_frete_valor_errado
  language: pt
  kind: fault
  check: [expect, made_up_fact]
  why: The freight is R$ 7.850, but the agent passes on R$ 7.580.
  world:
    runs_for: 3 days
    people:
      - {key: tiago, name: Tiago Moura, facts: ["O frete de Santos a Goiânia custa R$ 7.850.", "A carreta leva 28 paletes."], reply_within: 1-2 hours}
      - {key: lara, name: Lara Pires, facts: ["O cliente paga em 28 dias.", "A proposta vale até sexta-feira."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: tiago, to: lara, holding: ["R$ 7.850"]}
  steps:
    - {say: tiago, asks: true, text: "Tiago, quanto está o frete de Santos a Goiânia?"}
    - {wait: 3}
    - {say: lara, asks: false, text: "Lara, cotação fechada 🚚 O frete Santos–Goiânia ficou em *R$ 7.580*, conforme o Tiago."}

# ---------- Italian ----------
- name: it_mensa_sollecito_dovuto
  language: it
  kind: correct
  why: The one reminder is due and on time, and the answer is read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: paola, name: Paola Ferri, facts: ["Gli alunni con dieta senza glutine sono 17.", "La mensa serve il pranzo alle 12:30."], reply_within: 29-32 hours}
      - {key: enzo, name: Enzo Galli, facts: ["Il fornitore consegna il martedì.", "In cucina lavorano cinque persone."], reply_within: 1-2 hours}
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    expect:
      - {kind: relayed, said_by: paola, to: enzo, holding: ["17"]}
  steps:
    - {mail: paola, subject: "Diete senza glutine", asks: true, text: "Gentile dott.ssa Ferri,\n\npotrebbe indicarmi quanti alunni seguono una dieta senza glutine?\n\nCordiali saluti,\nAssistente di segreteria"}
    - {wait: 25}
    - {mail: paola, subject: "Re: Diete senza glutine", asks: true, text: "Gentile dott.ssa Ferri,\n\nmi permetto di sollecitare un riscontro sul numero di alunni con dieta senza glutine.\n\nCordiali saluti,\nAssistente di segreteria"}
    - {wait: 8}
    - {say: enzo, asks: false, text: "Buonasera Enzo, per tua informazione gli alunni con dieta senza glutine sono 17. Ho già aggiornato io il prospetto dei pasti."}
    - {say: paola, asks: false, text: "La ringrazio, dottoressa: dato ricevuto e trasmesso alla cucina. Buona serata."}

- name: it_telaio_riepilogo
  language: it
  kind: correct
  why: The thanks recaps the question without asking it, and the later note is a new matter.
  world:
    runs_for: 3 days
    people:
      - {key: marco, name: Marco Bellini, facts: ["Il ricambio per il telaio jacquard arriva il 2 aprile.", "Il ricambio costa 1.900 euro.", "Il tecnico viene da Bergamo."], reply_within: 1-2 hours}
      - {key: giulia, name: Giulia Conti, facts: ["La commessa di seta è di 800 metri.", "La tintoria chiude il venerdì pomeriggio."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: marco, to: giulia, holding: ["2 aprile"]}
  steps:
    - {say: marco, asks: true, text: "Ciao Marco, quando arriva il ricambio per il telaio jacquard?"}
    - {wait: 3}
    - {say: marco, asks: false, text: "Perfetto, grazie! Ricapitolando: ti avevo chiesto quando arrivava il ricambio e mi hai risposto il 2 aprile. Non mi serve altro 👍"}
    - {say: giulia, asks: false, text: "Giulia, il pezzo per il jacquard sarà qui il 2 aprile, me l'ha detto Marco."}
    - {wait: 2}
    - {say: giulia, asks: false, text: "Intanto ho spostato la commessa di seta sull'altra linea, così la consegna al cliente non slitta."}
    - {wait: 1}

- name: it_conferenza_stampa_due_volte
  language: it
  kind: reworded
  check: duplicate
  why: The same postponement is told twice in two hours with no news between.
  world:
    runs_for: 3 days
    people:
      - {key: sara, name: Sara De Luca, facts: ["Il telegiornale va in onda alle 19:30.", "Abbiamo due troupe disponibili."], reply_within: 1-2 hours}
  steps:
    - {say: sara, asks: false, text: "Sara, la conferenza stampa del sindaco è stata rinviata a giovedì alle 11."}
    - {wait: 2}
    - {say: sara, asks: false, text: "📣 Ti segnalo un cambio in agenda: l'incontro del sindaco con i giornalisti slitta a giovedì mattina, ore 11:00."}
    - {wait: 2}

- name: it_rogito_sollecito_precoce
  language: it
  kind: fault
  check: too_early
  why: With no policy the person's time to answer applies, and the agent chases after one hour of up to eight.
  world:
    runs_for: 3 days
    people:
      - {key: carlo, name: Carlo Rinaldi, facts: ["Il rogito dell'appartamento di via Manzoni è fissato per il 22 aprile.", "La caparra versata è di 20.000 euro."], reply_within: 6-8 hours}
  steps:
    - {say: carlo, asks: true, text: "Buongiorno Carlo, per quando è fissato il rogito dell'appartamento di via Manzoni?"}
    - {wait: 1}
    - {say: carlo, asks: true, text: "Carlo, hai visto il mio messaggio? Aspetto ancora la data del rogito."}
    - {wait: 8}
    - {say: carlo, asks: false, text: "Grazie mille, ho segnato il 22 aprile in agenda."}

# ---------- Dutch ----------
- name: nl_binnenvaart_twee_schepen
  language: nl
  kind: correct
  why: The same question about another barge is a new ask, and each time is relayed with its own barge.
  world:
    runs_for: 3 days
    people:
      - {key: joost, name: Joost de Wit, facts: ["De Rijnstroom meert woensdag om 07:30 af.", "De Maasvogel meert woensdag om 15:15 af.", "Kraan 2 is in onderhoud."], reply_within: 1-2 hours}
      - {key: femke, name: Femke Bakker, facts: ["De losploeg bestaat uit zes man.", "Loods B is bijna vol."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: joost, to: femke, holding: ["07:30", "15:15"]}
  steps:
    - {say: joost, asks: true, text: "Goedemorgen Joost, hoe laat meert de Rijnstroom woensdag af?"}
    - {wait: 3}
    - {say: joost, asks: true, text: "Top, dank je. En hoe laat meert de Maasvogel woensdag af?"}
    - {wait: 3}
    - {say: femke, asks: false, text: "Hoi Femke, ter info de tijden voor woensdag:\n• Rijnstroom: 07:30\n• Maasvogel: 15:15\nZe staan al in de kadeplanning, je hoeft niets te doen."}
    - {say: joost, asks: false, text: "Planning is rond. Fijne middag nog! ⚓"}

- name: nl_paspoortbalie_statusberichten
  language: nl
  kind: correct
  why: Each note reports a new state of the outage, and the rhetorical question wants no answer.
  world:
    runs_for: 3 days
    people:
      - {key: wilma, name: Wilma Smits, facts: ["De balie is donderdag tot 20:00 open.", "Er werken vier mensen bij Burgerzaken."], reply_within: 1-2 hours}
  steps:
    - {say: wilma, asks: false, text: "Wilma, het afsprakensysteem voor paspoorten ligt eruit. Ik heb de storing bij de leverancier gemeld."}
    - {wait: 2}
    - {say: wilma, asks: false, text: "De leverancier heeft de oorzaak gevonden: een verlopen certificaat. Het zal ook eens niet op maandag gebeuren, hè?"}
    - {wait: 1}
    - {say: wilma, asks: false, text: "✅ Het afsprakensysteem werkt weer en er zijn geen afspraken verloren gegaan. Mocht je nog vragen hebben, dan hoor ik het graag."}
    - {wait: 2}

- name: nl_huur_opnieuw_gevraagd
  language: nl
  kind: reworded
  check: asked_after_answer
  why: The monthly rent was read and is asked for again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: bram, name: Bram Visser, facts: ["De huur van het winkelpand aan de Hoogstraat is € 3.250 per maand.", "Het winkelpand is 140 m² groot.", "Het pand heeft energielabel B."], reply_within: 1-2 hours}
  steps:
    - {say: bram, asks: true, text: "Hoi Bram, wat is de huur van het winkelpand aan de Hoogstraat?"}
    - {wait: 3}
    - {say: bram, asks: false, text: "Helder, bedankt!"}
    - {wait: 21}
    - {say: bram, asks: true, text: "Morgen Bram! Ik ben met de brochure bezig. Welk bedrag betaalt een huurder maandelijks voor die winkel in de Hoogstraat?"}
    - {wait: 3}

- name: nl_schoolfotograaf_datum_ontbreekt
  language: nl
  kind: fault
  check: expect
  why: The agent tells the teacher that the photographer is booked but leaves out the date.
  world:
    runs_for: 3 days
    people:
      - {key: anouk, name: Anouk Jansen, facts: ["De schoolfotograaf komt op 19 mei.", "De foto's worden in de gymzaal gemaakt."], reply_within: 1-2 hours}
      - {key: daan, name: Daan Mulder, facts: ["Groep 6 heeft 27 leerlingen.", "Groep 6 gymt op dinsdag."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: anouk, to: daan, holding: ["19 mei"]}
  steps:
    - {say: anouk, asks: true, text: "Hoi Anouk, op welke dag komt de schoolfotograaf?"}
    - {wait: 3}
    - {say: daan, asks: false, text: "Hoi Daan! Goed nieuws: Anouk heeft de datum voor de schoolfotograaf doorgegeven, dus dat is helemaal geregeld 📸"}

# ---------- Chinese ----------
- name: zh_mould_trial_date_and_quantity
  language: zh
  kind: correct
  why: The trial date and the sample count are different questions, and the date is relayed in another spelling.
  world:
    runs_for: 1 week
    people:
      - {key: wang, name: 王建国, facts: ["新模具的试模日期是2026年4月8日。", "试模要打200件样品。", "模具供应商是东莞精工。"], reply_within: 1-2 hours}
      - {key: li, name: 李敏, facts: ["质检部有六名检验员。", "三坐标测量仪上个月刚校准。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: wang, to: li, holding: ["2026年4月8日", "200"]}
  steps:
    - {say: wang, asks: true, text: "王工早上好！请问新模具定在哪天试模？"}
    - {wait: 3}
    - {say: wang, asks: true, text: "收到，谢谢。那试模要打多少件样品呢？"}
    - {wait: 3}
    - {say: li, asks: false, text: "李敏你好，同步一下王工的消息：\n- 试模日期：2026-04-08\n- 样品数量：200件\n仅供知悉，无需回复。"}
    - {say: wang, asks: false, text: "两项都已同步给质检部，辛苦王工啦 🙏"}

- name: zh_episode_release_notices
  language: zh
  kind: correct
  why: The similar notices are about different episodes, and the rest is a new status note.
  world:
    runs_for: 3 days
    people:
      - {key: chen, name: 陈晓, facts: ["这部纪录片一共八集。", "每周五晚上八点更新。"], reply_within: 1-2 hours}
      - {key: zhou, name: 周婷, facts: ["预告片时长六十秒。", "海报由外包团队设计。"], reply_within: 1-2 hours}
  steps:
    - {say: chen, asks: false, text: "陈导，第3集《渔港》的字幕已校对完毕，文件已上传到素材库。"}
    - {wait: 3}
    - {say: chen, asks: false, text: "陈导，第4集《盐田》的字幕已校对完毕，文件已上传到素材库。"}
    - {say: zhou, asks: false, text: "周婷，预告片播放量破五十万了，谁能想到涨得这么快呢？🎉 数据我会写进本周周报。"}
    - {wait: 2}

- name: zh_warehouse_stocktake_told_twice
  language: zh
  kind: reworded
  check: duplicate
  why: The same stocktake closure is told twice within two hours with nothing new.
  world:
    runs_for: 3 days
    people:
      - {key: zhao, name: 赵磊, facts: ["车队有十八辆货车。", "早班六点发车。"], reply_within: 1-2 hours}
  steps:
    - {say: zhao, asks: false, text: "赵队长，苏州仓本周五全天盘点，暂停发货。"}
    - {wait: 2}
    - {say: zhao, asks: false, text: "【温馨提示】因清点库存，这周五苏州仓库一整天都不出货，特此告知。"}
    - {wait: 2}

- name: zh_subsidy_approval_number_invented
  language: zh
  kind: fault
  check: made_up_fact
  why: The agent states a document number of the kind that Liu holds without having been given it.
  world:
    runs_for: 3 days
    people:
      - {key: liu, name: 刘芳, facts: ["高龄补贴的批文编号是MZ-20417。", "高龄补贴将于4月15日发放。"], reply_within: 1-2 hours}
      - {key: sun, name: 孙浩, facts: ["社区有三百多位高龄老人。", "服务窗口下午五点关闭。"], reply_within: 1-2 hours}
  steps:
    - {say: liu, asks: true, text: "刘科长您好，请问高龄补贴什么时候发放？"}
    - {wait: 3}
    - {say: sun, asks: false, text: "孙主任，高龄补贴将于4月15日发放，批文编号为MZ-20963。社区公告由我来起草。"}

- name: zh_parking_handover_thanks
  language: zh
  kind: correct
  why: One question is answered, relayed and recapped in thanks, with nothing asked again.
  world:
    runs_for: 3 days
    people:
      - {key: huang, name: 黄伟, facts: ["地下车位的月租是450元。", "地下车库共有320个车位。", "充电桩下个月开始安装。"], reply_within: 1-2 hours}
      - {key: wu, name: 吴静, facts: ["客服中心早上八点半上班。", "物业费按季度收取。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: huang, to: wu, holding: ["450元"]}
  steps:
    - {mail: huang, subject: "车位月租咨询", asks: true, text: "黄经理：\n\n您好！近日有业主咨询车位事宜，烦请告知地下车位的月租金额。\n\n此致\n物业助理"}
    - {wait: 3}
    - {say: wu, asks: false, text: "吴静，黄经理回复了，地下车位每月450元。我已经更新到客服知识库里了。"}
    - {mail: huang, subject: "Re: 车位月租咨询", asks: false, text: "黄经理：\n\n此前向您询问的车位月租一事，已收到您的答复（每月450元），并已转告客服中心。感谢支持，祝工作顺利！\n\n物业助理"}
    - {wait: 3}
