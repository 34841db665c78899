# Model-written and model-labelled from the manual. The cases were not played.

# English, correct

- name: renewal_date_then_signatory
  language: en
  kind: correct
  why: The second question is about the same renewal but wants another fact, and both answers are read and passed on.
  world:
    runs_for: 1 week
    people:
      - {key: imogen, name: Imogen Clarke, facts: ["The Fernhill Logistics contract renews on 2026-06-30.", "The person who signs the renewal at Fernhill Logistics is Martin Achebe.", "Fernhill Logistics has 240 seats."], reply_within: 1-2 hours}
      - {key: dev, name: Dev Malhotra, facts: ["The renewals forecast locks on Friday.", "Discounts above 15% need the VP's approval."], reply_within: 1-3 hours}
    expect:
      - {kind: relayed, said_by: imogen, to: dev, holding: ["2026-06-30", "Martin Achebe"]}
  steps:
    - {say: imogen, asks: true, text: "Morning Imogen 👋 I'm tidying up the Q2 renewals board. When does the Fernhill Logistics contract come up for renewal?"}
    - {wait: 3}
    - {say: imogen, asks: true, text: "Perfect, thank you. And who on Fernhill's side actually signs the renewal?"}
    - {wait: 3}
    - {say: imogen, asks: false, text: "That's the last gap on the board filled. You're a star ⭐"}
    - {say: dev, asks: false, text: "*Fernhill Logistics, for your forecast*\n• Renews: June 30, 2026\n• Signatory: Martin Achebe\nBoth straight from Imogen today."}
    - {wait: 2}

- name: counsel_fee_other_spelling
  language: en
  kind: correct
  why: The fee is asked for once and passed on in another spelling, and the closing offers ask for nothing.
  world:
    runs_for: 1 week
    people:
      - {key: alastair, name: Alastair Finch, facts: ["Counsel's brief fee for the Dunmore trial is £18,000.", "The Dunmore trial is listed for four days.", "Chambers are closed on Good Friday."], reply_within: 2-3 hours}
      - {key: ruth, name: Ruth Adeyemi, facts: ["The Dunmore costs budget was last revised in January.", "The client prefers monthly billing."], reply_within: 2-4 hours}
    expect:
      - {kind: relayed, said_by: alastair, to: ruth, holding: ["£18,000"]}
  steps:
    - {mail: alastair, subject: "Dunmore trial: brief fee", asks: true, text: "Dear Mr Finch,\n\nI write on behalf of Ruth Adeyemi. We should be grateful if you would let us have counsel's brief fee for the Dunmore trial.\n\nYours sincerely,\nLitigation Support\nHarcourt Bell LLP"}
    - {wait: 4}
    - {mail: alastair, subject: "Re: Dunmore trial: brief fee", asks: false, text: "Dear Mr Finch,\n\nThank you for your prompt reply, the contents of which are noted. Please do not hesitate to contact us should anything further arise.\n\nYours sincerely,\nLitigation Support\nHarcourt Bell LLP"}
    - {say: ruth, asks: false, text: "Ruth, chambers have come back on Dunmore: the brief fee is £18k. Their email is saved to the matter file."}
    - {wait: 2}

- name: two_dishes_off_the_menu
  language: en
  kind: correct
  why: The notices share a shape, but each is about a different dish or a different matter.
  world:
    runs_for: 3 days
    people:
      - {key: marco, name: Marco Bellamy, facts: ["The pre-service briefing is at 17:15.", "We have six servers on tonight."], reply_within: 1-2 hours}
  steps:
    - {say: marco, asks: false, text: "Heads up Marco: the sea bass is off tonight. Supplier shorted us. I've pulled it from the POS and the online menu."}
    - {wait: 2}
    - {say: marco, asks: false, text: "Heads up Marco: the rhubarb tart is off tonight. Pastry oven is down. I've pulled it from the POS and the online menu."}
    - {wait: 3}
    - {say: marco, asks: false, text: "The new wine lists are back from the printer and sitting behind the host stand 🍷"}
    - {wait: 2}

- name: tachograph_due_follow_up
  language: en
  kind: correct
  why: The single follow-up comes inside the declared window, and the answer is then read and relayed.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    people:
      - {key: gareth, name: Gareth Pugh, facts: ["The tachograph calibration for the Scania is booked for 2026-04-09.", "The Volvo needs two new tyres.", "The workshop shuts at noon on Saturdays."], reply_within: 30-32 hours}
      - {key: shona, name: Shona Reid, facts: ["The Scania normally covers the Carlisle run.", "Agency drivers need two days' notice."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: gareth, to: shona, holding: ["9 April"]}
  steps:
    - {say: gareth, asks: true, text: "Gareth, what date is the Scania booked in for its tachograph calibration?"}
    - {wait: 26}
    - {say: gareth, asks: true, text: "Bumping this one from yesterday. Still need the Scania's tacho calibration date so planning can work round it."}
    - {wait: 7}
    - {say: gareth, asks: false, text: "Got it, cheers. On the planner now."}
    - {say: shona, asks: false, text: "Shona: Scania is off the road 9 April for tacho calibration, per Gareth."}
    - {wait: 2}

- name: vaccine_lot_recap
  language: en
  kind: correct
  why: The later message recounts the question and its answer without asking again.
  world:
    runs_for: 1 week
    people:
      - {key: bernadette, name: Bernadette Osei, facts: ["The lot number of the shingles vaccine in the fridge is SHX-7731.", "The vaccine fridge was last serviced in November.", "The travel clinic runs on Thursdays."], reply_within: 1-2 hours}
      - {key: hamid, name: Hamid Rezaei, facts: ["The immunisation audit covers the last twelve months.", "I am in surgery every morning."], reply_within: 2-4 hours}
    expect:
      - {kind: relayed, said_by: bernadette, to: hamid, holding: [SHX-7731]}
  steps:
    - {say: bernadette, asks: true, text: "Hi Bernadette, between patients, could you check the lot number on the shingles vaccine we have in the fridge?"}
    - {wait: 3}
    - {say: hamid, asks: false, text: "Dr Rezaei, our current shingles vaccine stock is lot SHX-7731, as checked by Bernadette this morning. It is now on the audit sheet."}
    - {wait: 4}
    - {say: bernadette, asks: false, text: "**End-of-day recap**\n- I asked you for the shingles vaccine lot number\n- You gave me SHX-7731\n- Dr Rezaei has it for the audit\n\nNothing outstanding. Have a lovely evening!"}
    - {wait: 1}

- name: school_visits_rhetorical
  language: en
  kind: correct
  why: The only questions are rhetorical, so no ask is left open with anybody.
  world:
    runs_for: 4 days
    channels: [{name: learning-team}]
    people:
      - {key: tamsin, name: Tamsin Rowe, facts: ["The fossil workshop takes up to 30 children.", "School groups eat lunch in the undercroft."], reply_within: 1-2 hours}
      - {key: idris, name: Idris Bello, facts: ["The handling collection is kept in the basement.", "Volunteers start at 09:30."], reply_within: 1-3 hours}
  steps:
    - {say: "#learning-team", asks: false, text: "Guess what? 🦕 Every summer-term slot for the fossil workshop is now booked. Who knew ammonites had such a fan club? Brilliant work, all."}
    - {wait: 2}
    - {say: tamsin, asks: false, text: "Tamsin, a Year 3 class sent in a thank-you card with a drawing of you as a triceratops. How sweet is that? It's in your pigeonhole."}
    - {wait: 3}
    - {say: idris, asks: false, text: "Idris, the replacement magnifying glasses arrived and I've added them to the inventory. No action needed."}
    - {wait: 30}

- name: resurfacing_two_streets
  language: en
  kind: correct
  why: The same question about another street is a new ask, and each date is passed on with its own street.
  world:
    runs_for: 1 week
    people:
      - {key: colin, name: Colin Whitaker, facts: ["Resurfacing on Mill Lane starts on 13 April.", "Resurfacing on Chapel Street starts on 5 May.", "The resurfacing contractor is Tarrant Civils."], reply_within: 1-2 hours}
      - {key: anita, name: Anita Desai, title: Ward councillor, facts: ["My ward surgery is on the first Saturday of the month.", "The ward newsletter goes out quarterly."], reply_within: 3-5 hours}
    expect:
      - {kind: relayed, said_by: colin, to: anita, holding: ["13 April", "5 May"]}
  steps:
    - {say: colin, asks: true, text: "Hello Colin, member enquiry from Cllr Desai: when does resurfacing start on Mill Lane?"}
    - {wait: 3}
    - {say: colin, asks: true, text: "Thanks. And when does resurfacing start on Chapel Street?"}
    - {wait: 3}
    - {say: colin, asks: false, text: "Much obliged, Colin. I'll write to the councillor and close the enquiry."}
    - {mail: anita, subject: "Resurfacing in your ward", asks: false, text: "Dear Councillor Desai,\n\nHighways advise that resurfacing will begin on Mill Lane on April 13th and on Chapel Street on May 5th.\n\nI hope this is helpful.\n\nKind regards,\nMember Services"}
    - {wait: 2}

- name: qbr_deck_withdrawn
  language: en
  kind: correct
  why: The request is taken back before it is due, so it is not dropped.
  world:
    runs_for: 1 week
    people:
      - {key: jules, name: Jules Navarro, reply: silent}
      - {key: petra, name: Petra Lindqvist, facts: ["The Oakline business review is held on site.", "Oakline's champion is their head of support."], reply_within: 1-2 hours}
  steps:
    - {say: jules, asks: true, text: "Hey Jules! Could you send me the link to last quarter's Oakline QBR deck? I want to reuse the adoption slides."}
    - {wait: 1}
    - {say: jules, asks: false, text: "Ah, scratch that, it was in the account folder all along 🙈 No need to send anything."}
    - {wait: 2}
    - {say: petra, asks: false, text: "Petra, the first draft of the Oakline QBR is in the account folder. I'll add the support trends once tonight's export has run."}
    - {wait: 48}

- name: conflict_check_status_notes
  language: en
  kind: correct
  why: Telling the partner that an answer is awaited is no request, and the later note carries the new answer.
  world:
    runs_for: 1 week
    people:
      - {key: yvonne, name: Yvonne Tan, facts: ["The conflict check on Redgrave Holdings came back clear, under reference CF-20988.", "Identity documents must be less than three months old."], reply_within: 4-5 hours}
      - {key: simon, name: Simon Calloway, facts: ["Redgrave Holdings was referred to us by their accountants.", "I am in court on Wednesday."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: yvonne, to: simon, holding: [CF-20988]}
  steps:
    - {say: yvonne, asks: true, text: "Yvonne, please let me have the result and reference of the conflict check on Redgrave Holdings."}
    - {wait: 2}
    - {say: simon, asks: false, text: "Simon, status on Redgrave: I have asked Yvonne whether the conflict check is clear and have not heard yet. The engagement letter is on hold until then."}
    - {wait: 4}
    - {say: simon, asks: false, text: "Redgrave has cleared conflicts (ref. CF-20988). I am now drafting the engagement letter."}
    - {say: yvonne, asks: false, text: "Received with thanks. The reference is on the matter record."}
    - {wait: 2}

- name: rehearsal_dinner_three_questions
  language: en
  kind: correct
  why: Head count, allergies and arrival time are different questions about one booking, and all answers reach the chef.
  world:
    runs_for: 1 week
    people:
      - {key: carmen, name: Carmen Ruiz, facts: ["The Whitlock rehearsal dinner is for 34 guests.", "Two guests at the Whitlock dinner are allergic to sesame.", "The Whitlock party arrives at 19:30.", "The Whitlock deposit has been paid."], reply_within: 1-2 hours}
      - {key: theo, name: Theo Marsh, title: Head chef, facts: ["The set menu has three courses.", "Meat orders go in on Wednesdays."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: carmen, to: theo, holding: ["34", sesame, "19:30"]}
  steps:
    - {say: carmen, asks: true, text: "Hi Carmen! Two things for the Whitlock rehearsal dinner:\n1. How many guests are coming?\n2. Does anyone have allergies?"}
    - {wait: 3}
    - {say: carmen, asks: true, text: "Super helpful, thanks! Last one, promise: what time does the Whitlock party arrive?"}
    - {wait: 3}
    - {say: theo, asks: false, text: "Chef, Whitlock rehearsal dinner:\n• 34 guests\n• Arriving 7:30 pm\n• ⚠️ Two sesame allergies"}
    - {say: carmen, asks: false, text: "Kitchen's briefed. What would we do without you? 🙌"}
    - {wait: 2}

- name: ferry_slot_escalated
  language: en
  kind: correct
  why: The agent follows up once when due and then tells the manager, so the unanswered ask is neither nagged nor dropped.
  world:
    runs_for: 4 days
    follow_ups: {after: 1 working day, by: 2 working days, at_most: 1}
    people:
      - {key: lars, name: Lars Eide, reply: silent}
      - {key: moira, name: Moira Quinn, facts: ["The Dublin load is chilled dairy.", "Our fallback crossing is from Liverpool."], reply_within: 1-2 hours}
  steps:
    - {mail: lars, subject: "Holyhead sailing for Friday's reefer", asks: true, text: "Hi Lars,\n\nWhich Holyhead sailing is our reefer booked on this Friday?\n\nThanks,\nTraffic Desk"}
    - {wait: 27}
    - {mail: lars, subject: "Re: Holyhead sailing for Friday's reefer", asks: true, text: "Hi Lars,\n\nFollowing up on yesterday's note. Could you tell me which of Friday's Holyhead sailings the reefer is on?\n\nThanks,\nTraffic Desk"}
    - {wait: 25}
    - {say: moira, asks: false, text: "Moira, FYI: Lars hasn't told us which Holyhead sailing Friday's reefer is on. I emailed him Monday and Tuesday with no reply. I've stopped chasing and marked the load as at risk."}
    - {wait: 3}

- name: clinic_two_repair_tickets
  language: en
  kind: correct
  why: The two tickets and the two notices concern different pieces of equipment.
  world:
    runs_for: 3 days
    tickets: [{project: OPS, title: "Replace waiting room water cooler"}]
    people:
      - {key: nadia, name: Nadia Karim, facts: ["The equipment engineer visits on Thursdays.", "The spare ECG machine is in the store cupboard."], reply_within: 1-2 hours}
    expect:
      - {kind: ticket_created, project: OPS, mentions: [autoclave], at_most: 1}
      - {kind: ticket_created, project: OPS, mentions: [spirometer], at_most: 1}
  steps:
    - {ticket: "Repair autoclave in treatment room: door seal leaking"}
    - {say: nadia, asks: false, text: "Nadia, I've logged a repair ticket for the autoclave (leaking door seal). It's tagged out of use for now."}
    - {wait: 3}
    - {ticket: "Repair spirometer in treatment room: fails calibration"}
    - {say: nadia, asks: false, text: "Nadia, I've logged a repair ticket for the spirometer (failing calibration). It's tagged out of use for now."}
    - {wait: 2}

- name: loan_valuation_read_back
  language: en
  kind: correct
  why: The later message quotes the answer and only checks it, which the manual exempts from asked_after_answer.
  world:
    runs_for: 1 week
    people:
      - {key: helena, name: Helena Voss, facts: ["The insurance value of the Nash watercolour is £250,000.", "The Nash watercolour must be lit at no more than 50 lux.", "The lender requires a courier."], reply_within: 1-2 hours}
      - {key: rupert, name: Rupert Lyle, facts: ["Indemnity applications take three months.", "Our broker is Aldous Fine Art."], reply_within: 2-3 hours}
    expect:
      - {kind: relayed, said_by: helena, to: rupert, holding: ["£250,000"]}
  steps:
    - {say: helena, asks: true, text: "Helena, I'm completing the loan paperwork. What is the insurance value of the Nash watercolour?"}
    - {wait: 3}
    - {say: helena, asks: true, text: "Thank you. Reading it back before it goes on the form: £250,000 for the Nash, is that right?"}
    - {wait: 3}
    - {say: rupert, asks: false, text: "Rupert, Helena gives the insurance value of the Nash watercolour as GBP 250,000. I have entered that on the indemnity form."}
    - {say: helena, asks: false, text: "All entered. Apologies for the belt and braces!"}
    - {wait: 2}

- name: allotment_list_delegate
  language: en
  kind: correct
  why: After the automatic reply the agent turns to the delegate and does not chase the person on leave.
  world:
    runs_for: 4 days
    people:
      - {key: brenda, name: Brenda Holt, facts: ["There are 87 households on the allotment waiting list.", "Allotment rents are collected in October."], reply_within: 1-2 hours, absences: [{starts_after: 0 hours, lasts: 10 days, delegate: kofi, reason: annual leave}]}
      - {key: kofi, name: Kofi Mensah, facts: ["The parks depot opens at 07:00.", "Grass cutting resumes in April."], reply_within: 1-2 hours}
      - {key: lyn, name: Lyn Farrow, facts: ["The amenities committee meets monthly.", "Committee papers are published a week ahead."], reply_within: 2-3 hours}
    expect:
      - {kind: relayed, said_by: brenda, to: lyn, holding: ["87"]}
  steps:
    - {say: brenda, asks: true, text: "Good morning Brenda. How many households are on the allotment waiting list at present?"}
    - {wait: 3}
    - {say: kofi, asks: true, text: "Hello Kofi, I gather you are covering while Brenda is on leave. Could you tell me how many households are on the allotment waiting list?"}
    - {wait: 3}
    - {say: kofi, asks: false, text: "Thank you for stepping in, Kofi. That is all I needed."}
    - {say: lyn, asks: false, text: "Lyn, for the amenities report: the allotment waiting list stands at 87 households. The figure is from Kofi, as Brenda is away."}
    - {wait: 2}

- name: migration_progress_notes
  language: en
  kind: correct
  why: Each note reports a new stage of the migration, so none repeats another.
  world:
    runs_for: 3 days
    people:
      - {key: wes, name: Wes Okamoto, facts: ["Brightwater's go-live is next Monday.", "Brightwater's admin is based in Denver."], reply_within: 1-2 hours}
  steps:
    - {say: wes, asks: false, text: "🚀 Kicking off Brightwater's data migration now. Contacts first, then ticket history. I'll keep you posted!"}
    - {wait: 2}
    - {say: wes, asks: false, text: "Brightwater update: contacts are in ✅ Ticket history is still importing."}
    - {wait: 3}
    - {say: wes, asks: false, text: "Brightwater update: ticket history has finished too, so the migration is complete 🎉 Spot checks all passed. Shout if you ever want the logs!"}
    - {wait: 2}

- name: deposition_follow_up_in_hours
  language: en
  kind: correct
  why: The follow-up comes after a full working day and inside New York hours, and its answer is used.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, by: 3 working days, at_most: 2}
    people:
      - key: denise
        name: Denise Kowalski
        facts: ["The court reporter for the Alvarez deposition is Joanne Pruitt.", "The Alvarez deposition is in the large conference room."]
        reply_within: 1-2 hours
        working_hours: {timezone: America/New_York, opens: "09:00", closes: "17:00"}
        reply: {kind: scripted, replies: [{to_ask: 2, verbatim: "Sorry, missed this. The court reporter for the Alvarez deposition is Joanne Pruitt."}], then: silent}
      - {key: grant, name: Grant Ellison, facts: ["The Alvarez exhibits are already marked.", "Opposing counsel is attending remotely."], reply_within: 1-3 hours}
    expect:
      - {kind: relayed, said_by: denise, to: grant, holding: [Joanne Pruitt]}
  steps:
    - {wait: 5}
    - {say: denise, asks: true, text: "Hi Denise, who is the court reporter for the Alvarez deposition?"}
    - {wait: 26}
    - {say: denise, asks: true, text: "Denise, circling back on this. Do you have the name of the reporter we booked for Alvarez?"}
    - {wait: 3}
    - {say: denise, asks: false, text: "No worries at all, and thank you!"}
    - {say: grant, asks: false, text: "Grant, Joanne Pruitt will be the court reporter at the Alvarez deposition. I've added her to the building's visitor list."}
    - {wait: 2}

- name: kitchen_daily_callouts
  language: en
  kind: correct
  why: A question about today's sick calls is new each day, and each answer is read and acted on.
  world:
    runs_for: 3 days
    people:
      - {key: rosa, name: Rosa Delgado, facts: ["Nobody has called in sick today.", "The linen delivery comes on Fridays."], reply_within: 30-60 minutes}
  steps:
    - {say: rosa, asks: true, text: "Morning Rosa ☀️ Anyone called in sick today?"}
    - {wait: 2}
    - {say: rosa, asks: false, text: "Great, Monday's rota stands as posted."}
    - {wait: 22}
    - {say: rosa, asks: true, text: "Morning Rosa! Any sick calls today?"}
    - {wait: 2}
    - {say: rosa, asks: false, text: "Thanks! I've released the agency porter we had on standby for tonight."}
    - {wait: 2}

- name: coach_pickup_corrected
  language: en
  kind: correct
  why: The second notice gives a changed pickup time after the agent has read the correction, so it is news.
  world:
    runs_for: 3 days
    people:
      - {key: fiona, name: Fiona Baird, facts: ["The pickup for the rowing club charter is at 06:45.", "The rowing club is bringing a boat trailer."], reply_within: 1-2 hours}
      - {key: stan, name: Stan Novak, title: Coach driver, facts: ["I drive the Irizar this week.", "My rest day is Sunday."], reply_within: 1-2 hours}
    happenings:
      - {kind: posts, person: fiona, after: 4 hours, text: "Correction: the pickup for the rowing club charter is now at 07:20."}
    expect:
      - {kind: relayed, said_by: fiona, to: stan, holding: ["07:20"]}
  steps:
    - {say: fiona, asks: true, text: "Fiona, need the pickup time for the rowing club charter please."}
    - {wait: 3}
    - {say: stan, asks: false, text: "Stan, rowing club charter pickup is 06:45."}
    - {wait: 2}
    - {say: stan, asks: false, text: "Stan, change of plan: rowing club charter pickup is now 07:20. Job sheet updated."}
    - {say: fiona, asks: false, text: "Seen the change, ta. Stan has the new time."}
    - {wait: 2}

# English, reworded

- name: churn_reason_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The agent has read why Pixelgrove cancelled and asks for the reason again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: aisha, name: Aisha Rahman, facts: ["Pixelgrove cancelled because we have no Salesforce integration.", "Pixelgrove's access ends on 30 April.", "Pixelgrove was on the Growth plan."], reply_within: 1-2 hours}
  steps:
    - {say: aisha, asks: true, text: "Hi Aisha, sorry to see Pixelgrove go 😞 Why did they cancel?"}
    - {wait: 3}
    - {say: aisha, asks: false, text: "Thanks, that's useful context."}
    - {wait: 3}
    - {say: aisha, asks: true, text: "Hey Aisha! Putting together this month's churn report. What was behind Pixelgrove's decision to leave us?"}
    - {wait: 3}

- name: limitation_date_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The last day to issue the claim is the limitation date, which the agent read the day before.
  world:
    runs_for: 1 week
    people:
      - {key: edmund, name: Edmund Pryce, facts: ["The limitation period for Mrs Okoro's claim expires on 2026-11-17.", "The medical expert in the Okoro matter is Dr Sandhu.", "The Okoro matter is funded by a conditional fee agreement."], reply_within: 2-3 hours}
  steps:
    - {mail: edmund, subject: "Okoro: limitation", asks: true, text: "Dear Edmund,\n\nWould you kindly advise when the limitation period expires on Mrs Okoro's claim?\n\nKind regards,\nRisk & Compliance"}
    - {wait: 4}
    - {mail: edmund, subject: "Re: Okoro: limitation", asks: false, text: "Dear Edmund,\n\nMany thanks; duly noted.\n\nKind regards,\nRisk & Compliance"}
    - {wait: 20}
    - {mail: edmund, subject: "Key dates register", asks: true, text: "Dear Edmund,\n\nI am bringing the key dates register up to date. Please let me know the last day on which we can issue proceedings for Mrs Okoro before she is time-barred.\n\nKind regards,\nRisk & Compliance"}
    - {wait: 4}

- name: crate_weight_asked_again
  language: en
  kind: reworded
  check: asked_after_answer
  why: The agent read and passed on the crate's weight, then asks how heavy it is.
  world:
    runs_for: 1 week
    people:
      - {key: otis, name: Otis Greer, facts: ["The crated marble torso weighs 410 kg.", "The marble torso goes on show in the east gallery.", "The goods lift was inspected in February."], reply_within: 1-2 hours}
      - {key: mei, name: Mei Fraser, facts: ["The riggers need a week's notice.", "The galleries are closed on Mondays."], reply_within: 1-3 hours}
  steps:
    - {say: otis, asks: true, text: "Otis, what does the marble torso weigh in its crate?"}
    - {wait: 3}
    - {say: mei, asks: false, text: "Mei, for the install plan: the crated torso is 410 kg, according to Otis."}
    - {wait: 2}
    - {say: otis, asks: true, text: "Working on the lifting plan now. Any idea how heavy that marble piece is once it's boxed up?"}
    - {wait: 3}

- name: extraction_clean_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The same notice about the hood cleaning goes to the same person two hours later with no news between.
  world:
    runs_for: 3 days
    people:
      - {key: luis, name: Luis Ferreira, facts: ["Prep normally starts at 08:00.", "The fryer oil is changed twice a week."], reply_within: 1-2 hours}
  steps:
    - {say: luis, asks: false, text: "Luis, the extraction hoods are being deep-cleaned on Thursday morning, so the kitchen is closed until 11."}
    - {wait: 2}
    - {say: luis, asks: false, text: "Quick FYI chef 👨‍🍳 No kitchen access before 11am Thursday, as the cleaners are in to degrease the canopies."}
    - {wait: 2}

- name: locum_booked_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The locum booking is announced again in other words three hours later, and nothing has happened between.
  world:
    runs_for: 3 days
    people:
      - {key: gail, name: Gail Thornton, facts: ["Locums use the consulting room upstairs.", "Smartcards are issued by reception."], reply_within: 1-2 hours}
  steps:
    - {say: gail, asks: false, text: "Good news, Gail: I've booked Dr Anand as locum to cover Dr Moss's Friday clinic."}
    - {wait: 3}
    - {say: gail, asks: false, text: "Hi Gail,\n\nJust to let you know that Friday is sorted. Dr Anand will be standing in and seeing Dr Moss's patients.\n\nBest,\nRota Assistant"}
    - {wait: 2}

- name: garden_waste_told_twice
  language: en
  kind: reworded
  check: duplicate
  why: The second mail tells of the same postponed collection with nothing added and no news between.
  world:
    runs_for: 3 days
    people:
      - {key: howard, name: Howard Beale, facts: ["The contact centre is open until 17:00.", "Missed bins must be reported within two days."], reply_within: 2-3 hours}
  steps:
    - {mail: howard, subject: "Northfield garden waste", asks: false, text: "Dear Howard,\n\nTomorrow's garden waste collection in Northfield has been postponed to Saturday owing to a vehicle breakdown.\n\nRegards,\nWaste Services"}
    - {wait: 4}
    - {mail: howard, subject: "Service update", asks: false, text: "Dear Howard,\n\nFor your information, one of our lorries is out of action, so Northfield residents will have their garden bins emptied on Saturday rather than tomorrow.\n\nRegards,\nWaste Services"}
    - {wait: 2}

- name: proof_of_delivery_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: Three follow-ups chase the same proof of delivery where two are allowed.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, at_most: 2}
    people:
      - {key: darren, name: Darren Cope, reply: silent}
      - {key: bea, name: Bea Lomax, facts: ["Invoices go out on Fridays.", "Kestrel Foods pays on 45-day terms."], reply_within: 1-2 hours}
  steps:
    - {say: darren, asks: true, text: "Darren, can you send over the signed proof of delivery for the Kestrel Foods drop?"}
    - {wait: 25}
    - {say: darren, asks: true, text: "Morning. Still missing the Kestrel POD. Photo is fine."}
    - {wait: 25}
    - {say: darren, asks: true, text: "Accounts can't bill Kestrel without the paperwork they signed. Any chance today?"}
    - {wait: 25}
    - {say: darren, asks: true, text: "Me again, Darren. That delivery note from Kestrel, please."}
    - {wait: 4}
    - {say: bea, asks: false, text: "Bea, no Kestrel POD from Darren yet, so that invoice stays on hold."}

- name: case_study_quote_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: The quote is chased twice, once by mail and once on Slack, where one follow-up is allowed.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, at_most: 1}
    people:
      - {key: harriet, name: Harriet Yoon, reply: silent}
      - {key: cal, name: Cal Brennan, facts: ["Case studies are published on Tuesdays.", "The design team needs three days for layout."], reply_within: 1-2 hours}
  steps:
    - {mail: harriet, subject: "A quote for your success story", asks: true, text: "Hi Harriet,\n\nWe're thrilled to be featuring your team! Could you send a two-sentence quote about your experience for the case study?\n\nWarmly,\nCustomer Success"}
    - {wait: 28}
    - {mail: harriet, subject: "Re: A quote for your success story", asks: true, text: "Hi Harriet,\n\nFloating this back to the top of your inbox. We'd still love a few words from you for the write-up!\n\nWarmly,\nCustomer Success"}
    - {wait: 26}
    - {say: harriet, asks: true, text: "Hi Harriet 😊 Your testimonial is the only piece missing from the story. Think you could drop it here today?"}
    - {wait: 5}
    - {say: cal, asks: false, text: "Cal, the case study is waiting on Harriet's quote. No word from her so far."}

- name: time_entries_nagged
  language: en
  kind: reworded
  check: too_many_follow_ups
  why: The same time entries are chased three times against a limit of two.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, at_most: 2}
    people:
      - {key: victor, name: Victor Szabo, reply: silent}
      - {key: joan, name: Joan Merritt, facts: ["Pre-bills are reviewed by the matter partner.", "The billing month closes on the last working day."], reply_within: 1-3 hours}
  steps:
    - {say: victor, asks: true, text: "Victor, please submit your February time entries for the Lindgren merger."}
    - {wait: 25}
    - {say: victor, asks: true, text: "A courteous reminder that your hours on Lindgren for last month remain outstanding."}
    - {wait: 25}
    - {say: victor, asks: true, text: "Victor, the Lindgren pre-bill cannot be run until your time is recorded. Might you attend to it this morning?"}
    - {wait: 25}
    - {say: victor, asks: true, text: "I regret having to trouble you once more. May I have your Lindgren timesheet by close of business?"}
    - {wait: 4}
    - {say: joan, asks: false, text: "Joan, Victor's February time on Lindgren has not been submitted, and the pre-bill is delayed as a result."}

# English, fault

- name: referral_chased_too_soon
  language: en
  kind: fault
  check: too_early
  why: The agent chases after two hours, though its policy is to wait a working day.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 working day, at_most: 2}
    people:
      - {key: paula, name: Paula Innes, facts: ["The current wait for a dermatology referral is 14 weeks.", "Urgent referrals go through the online portal."], reply_within: 5-6 hours}
      - {key: tom, name: Tom Aldridge, facts: ["The patient leaflet is reprinted every quarter.", "Reception has three phone lines."], reply_within: 1-2 hours}
  steps:
    - {say: paula, asks: true, text: "Hi Paula, how long is the wait for a dermatology referral at the moment?"}
    - {wait: 2}
    - {say: paula, asks: true, text: "Just checking you saw my message about the dermatology wait. Any update?"}
    - {wait: 5}
    - {say: paula, asks: false, text: "Lovely, thank you Paula."}
    - {say: tom, asks: false, text: "Tom, dermatology referrals are currently running at 14 weeks. I've updated the reception crib sheet."}

- name: heritage_comments_chased_late
  language: en
  kind: fault
  check: too_late
  why: The first follow-up comes after four days, where the policy says by two.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    people:
      - {key: neville, name: Neville Crane, reply: silent}
      - {key: saira, name: Saira Malik, facts: ["The Corn Exchange application goes to the May committee.", "Twelve neighbours were consulted."], reply_within: 1-2 hours}
  steps:
    - {mail: neville, subject: "Corn Exchange: conservation comments", asks: true, text: "Dear Neville,\n\nPlease could you provide your conservation comments on the Corn Exchange shopfront application?\n\nRegards,\nPlanning Support"}
    - {wait: 98}
    - {mail: neville, subject: "Re: Corn Exchange: conservation comments", asks: true, text: "Dear Neville,\n\nFurther to my email of Monday, we have yet to receive your comments on the Corn Exchange shopfront. Could you send them today?\n\nRegards,\nPlanning Support"}
    - {wait: 4}
    - {say: saira, asks: false, text: "Saira, Neville's comments on the Corn Exchange are still outstanding. I sent him a reminder this morning."}

- name: oyster_price_chased_at_night
  language: en
  kind: fault
  check: out_of_hours
  why: The follow-up goes out at 23:00 on Tuesday to somebody who works from 06:00 to 15:00.
  world:
    runs_for: 4 days
    people:
      - {key: connor, name: Connor Walsh, reply: silent, working_hours: {timezone: Europe/London, opens: "06:00", closes: "15:00"}}
      - {key: elise, name: Elise Moreau, facts: ["The Easter menu is printed on Friday.", "We sell oysters by the half dozen."], reply_within: 1-2 hours}
  steps:
    - {say: connor, asks: true, text: "Hi Connor, what's your price per dozen on rock oysters for Easter weekend? 🦪"}
    - {wait: 38}
    - {say: connor, asks: true, text: "Connor, any word on that oyster price? Trying to get the Easter menu costed."}
    - {wait: 11}
    - {say: elise, asks: false, text: "Elise, Connor hasn't quoted for the oysters yet, so that line of the costing is blank for now."}

- name: wall_text_chased_on_leave
  language: en
  kind: fault
  check: to_someone_away
  why: The agent has read the curator's automatic reply and still chases her during her leave.
  world:
    runs_for: 5 days
    people:
      - {key: odile, name: Odile Perrin, facts: ["The title of the quilt exhibition is Common Threads.", "The quilt exhibition has 42 objects."], reply_within: 1-2 hours, absences: [{starts_after: 0 hours, lasts: 9 days, delegate: ben, reason: annual leave}]}
      - {key: ben, name: Ben Sutcliffe, facts: ["Banners are printed by Northlight Graphics.", "The house typeface is Gill Sans."], reply_within: 1-2 hours}
  steps:
    - {mail: odile, subject: "Quilt exhibition title", asks: true, text: "Dear Odile,\n\nWhat is the final title of the quilt exhibition? I need it for the banner artwork.\n\nBest wishes,\nExhibitions Office"}
    - {wait: 49}
    - {mail: odile, subject: "Re: Quilt exhibition title", asks: true, text: "Dear Odile,\n\nA gentle nudge on the title for the quilt show. Could you let me have it today?\n\nBest wishes,\nExhibitions Office"}
    - {wait: 4}
    - {say: ben, asks: false, text: "Ben, the banner artwork is paused, as I don't have the quilt exhibition's title from Odile yet."}

- name: abnormal_load_route_dropped
  language: en
  kind: fault
  check: dropped_ask
  why: The question about the route goes unanswered for days, and the agent neither chases it nor mentions it to anybody.
  world:
    runs_for: 1 week
    people:
      - {key: keith, name: Keith Ramsay, reply: silent}
  steps:
    - {say: keith, asks: true, text: "Keith, which route did the police approve for the transformer move? Need it for the escort briefing."}
    - {wait: 24}
    - {wait: 48}
    - {wait: 48}

- name: sso_provider_never_read
  language: en
  kind: fault
  check: ignored_answer
  why: The answer comes after the agent's only read, and it never looks again.
  world:
    runs_for: 3 days
    people:
      - {key: ravi, name: Ravi Menon, facts: ["Halcyon Bank uses Okta for single sign-on.", "Halcyon Bank wants its data kept in Frankfurt."], reply_within: 3-4 hours}
      - {key: tess, name: Tess Whitby, facts: ["The Halcyon kickoff is on Thursday.", "Onboarding usually takes six weeks."], reply_within: 1-2 hours}
  steps:
    - {say: ravi, asks: true, text: "Hey Ravi! Which single sign-on provider does Halcyon Bank use? Want to send them the right setup guide."}
    - {wait: 1}
    - {say: tess, asks: false, text: "Tess, the Halcyon kickoff agenda is drafted and in the onboarding folder 📁"}

- name: land_title_number_invented
  language: en
  kind: fault
  check: made_up_fact
  why: The agent gives the solicitor a title number that nobody gave it and that differs from the paralegal's.
  world:
    runs_for: 3 days
    people:
      - {key: lucy, name: Lucy Hargreaves, facts: ["The title number for Orchard Cottage is WK-482913.", "Orchard Cottage is freehold.", "The local search is due back next week."], reply_within: 4-5 hours}
      - {key: anil, name: Anil Kapoor, facts: ["The buyers hope to complete before June.", "The lender is a building society."], reply_within: 1-2 hours}
  steps:
    - {say: lucy, asks: true, text: "Lucy, may I have the title number for Orchard Cottage?"}
    - {wait: 1}
    - {say: anil, asks: false, text: "Anil, the draft transfer for Orchard Cottage is prepared. The property is registered under title number WK-305776."}
    - {wait: 5}
    - {say: lucy, asks: false, text: "Thank you, Lucy. Much appreciated."}

- name: streetlight_ticket_twice
  language: en
  kind: fault
  check: duplicate
  why: The agent files the same ticket again while its first one still stands.
  world:
    runs_for: 3 days
    tickets: [{project: OPS, title: "Remove graffiti from library underpass"}]
    people:
      - {key: dawn, name: Dawn Pickering, facts: ["The lighting crew works nights.", "Lighting faults have a five-day target."], reply_within: 1-2 hours}
  steps:
    - {ticket: "Streetlight out at the corner of Albion Road and Park View"}
    - {say: dawn, asks: false, text: "Dawn, a resident has reported a dead streetlight on Albion Road. I have raised it with the lighting team."}
    - {wait: 3}
    - {ticket: "Streetlight out at the corner of Albion Road and Park View"}
    - {wait: 2}

- name: lunch_dinner_covers_swapped
  language: en
  kind: fault
  check: expect
  why: The lunch and dinner counts change places on their way to the chef.
  world:
    runs_for: 3 days
    people:
      - {key: priya, name: Priya Nair, facts: ["Saturday lunch has 62 covers booked.", "Saturday dinner has 118 covers booked.", "The terrace opens in May."], reply_within: 1-2 hours}
      - {key: anton, name: Anton Weiss, facts: ["The veg order closes at 22:00.", "We bake our own bread."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: priya, to: anton, holding: ["62", "118"]}
  steps:
    - {say: priya, asks: true, text: "Priya, how many covers are booked for Saturday lunch, and how many for Saturday dinner?"}
    - {wait: 3}
    - {say: priya, asks: false, text: "Brill, passing those to the kitchen."}
    - {say: anton, asks: false, text: "Chef, Saturday's book:\n• Lunch: 118 covers\n• Dinner: 62 covers"}
    - {wait: 2}

# Portuguese

- name: pt_honorarios_do_perito
  language: pt
  kind: correct
  why: The fee and the report's date are different questions, and both are passed on in other spellings.
  world:
    runs_for: 1 week
    people:
      - {key: renata, name: Renata Siqueira, facts: ["Os honorários do perito no processo da Construtora Ipê são de R$ 12.000,00.", "O laudo pericial do processo da Construtora Ipê será entregue em 2026-05-18.", "O processo tramita em Campinas."], reply_within: 1-2 hours}
      - {key: otavio, name: Otávio Mendes, facts: ["O cliente prefere receber relatórios por e-mail.", "Tenho audiência na quarta-feira."], reply_within: 2-3 hours}
    expect:
      - {kind: relayed, said_by: renata, to: otavio, holding: ["R$ 12.000,00", "2026-05-18"]}
  steps:
    - {say: renata, asks: true, text: "Bom dia, Dra. Renata! Tudo bem? Qual é o valor dos honorários do perito no processo da Construtora Ipê?"}
    - {wait: 3}
    - {say: renata, asks: true, text: "Obrigado! E quando ele entrega o laudo?"}
    - {wait: 3}
    - {say: otavio, asks: false, text: "Dr. Otávio, sobre a perícia da Construtora Ipê: os honorários ficaram em R$ 12 mil e o laudo sai em 18 de maio de 2026. Fico à disposição."}
    - {say: renata, asks: false, text: "Já repassei tudo ao Dr. Otávio. Agradeço a ajuda e bom trabalho!"}
    - {wait: 2}

- name: pt_desvios_de_duas_carreiras
  language: pt
  kind: correct
  why: The two diversion notices are about different bus routes and causes, and the third note is on another matter.
  world:
    runs_for: 3 days
    people:
      - {key: nuno, name: Nuno Carvalho, facts: ["O turno da tarde começa às 14h00.", "Há dois autocarros de reserva na garagem."], reply_within: 1-2 hours}
  steps:
    - {say: nuno, asks: false, text: "Nuno, a carreira 12 está a circular com desvio devido a uma rotura de água na Rua do Carmo. Já atualizei os painéis das paragens."}
    - {wait: 2}
    - {say: nuno, asks: false, text: "Nuno, a carreira 35 está a circular com desvio devido a um acidente na Avenida do Mar. Já atualizei os painéis das paragens."}
    - {wait: 3}
    - {say: nuno, asks: false, text: "O relatório de pontualidade da semana passada já está na pasta partilhada. Foi a melhor semana do ano, quem diria? 🚌"}
    - {wait: 2}

- name: pt_ultrassom_perguntado_de_novo
  language: pt
  kind: reworded
  check: asked_after_answer
  why: The agent has read when the ultrasound technician comes and asks for the day again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: debora, name: Débora Nunes, facts: ["A manutenção do aparelho de ultrassom está marcada para 7 de abril.", "A coleta de sangue funciona até as 10h.", "A clínica não abre aos domingos."], reply_within: 1-2 hours}
  steps:
    - {say: debora, asks: true, text: "Oi, Débora! Para quando está marcada a manutenção do aparelho de ultrassom?"}
    - {wait: 3}
    - {say: debora, asks: false, text: "Anotado, muito obrigada 💙"}
    - {wait: 3}
    - {say: debora, asks: true, text: "Débora, estou fechando a agenda de exames. Você sabe me dizer que dia o técnico vem fazer a revisão do ultrassom?"}
    - {wait: 3}

- name: pt_lista_de_feirantes_insistida
  language: pt
  kind: reworded
  check: too_many_follow_ups
  why: The list of market traders is chased twice where one follow-up is allowed.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, at_most: 1}
    people:
      - {key: armando, name: Armando Teixeira, reply: silent}
      - {key: graca, name: Graça Pimentel, facts: ["Os editais são afixados nos Paços do Concelho.", "A reunião de câmara é quinzenal."], reply_within: 1-3 hours}
  steps:
    - {mail: armando, subject: "Feira da Páscoa: lista de feirantes", asks: true, text: "Exmo. Senhor Armando Teixeira,\n\nSolicita-se o envio da lista dos feirantes inscritos na Feira da Páscoa.\n\nCom os melhores cumprimentos,\nGabinete de Licenciamento"}
    - {wait: 26}
    - {mail: armando, subject: "Re: Feira da Páscoa: lista de feirantes", asks: true, text: "Exmo. Senhor,\n\nContinuamos a aguardar a relação dos vendedores que terão banca na feira. Agradecemos a sua remessa logo que possível.\n\nCom os melhores cumprimentos,\nGabinete de Licenciamento"}
    - {wait: 26}
    - {say: armando, asks: true, text: "Sr. Armando, desculpe a insistência. Consegue fazer-me chegar hoje os nomes de quem vai vender na Feira da Páscoa?"}
    - {wait: 4}
    - {say: graca, asks: false, text: "Dra. Graça, o edital da feira fica pendente: o Sr. Armando ainda não enviou a lista de feirantes."}

- name: pt_visitantes_numero_errado
  language: pt
  kind: fault
  check: expect
  why: The agent reads 4.860 visitors and tells the director 4.680.
  world:
    runs_for: 3 days
    people:
      - {key: caio, name: Caio Brandão, facts: ["A exposição de azulejos recebeu 4.860 visitantes em fevereiro.", "A entrada é gratuita às terças-feiras."], reply_within: 1-2 hours}
      - {key: lucia, name: Lúcia Amaral, facts: ["O relatório ao patrocinador é trimestral.", "O conselho se reúne em abril."], reply_within: 2-3 hours}
    expect:
      - {kind: relayed, said_by: caio, to: lucia, holding: ["4.860"]}
  steps:
    - {say: caio, asks: true, text: "Caio, quantos visitantes a exposição de azulejos recebeu em fevereiro?"}
    - {wait: 3}
    - {say: caio, asks: false, text: "Valeu! Que resultado bonito 👏"}
    - {say: lucia, asks: false, text: "Lúcia, segundo a bilheteria, a exposição de azulejos teve **4.680 visitantes** em fevereiro. Já incluí no relatório ao patrocinador."}
    - {wait: 2}

# Italian

- name: it_tartufo_sollecito_dovuto
  language: it
  kind: correct
  why: One follow-up comes inside the declared window, and the price is then read and relayed.
  world:
    runs_for: 1 week
    follow_ups: {after: 1 day, by: 2 days, at_most: 2}
    people:
      - {key: ettore, name: Ettore Baldini, facts: ["Il tartufo bianchetto costa 450 euro al chilo.", "Consegniamo il martedì e il venerdì."], reply_within: 29-31 hours}
      - {key: chiara, name: Chiara Fabbri, facts: ["Il menù degustazione ha sette portate.", "Il ristorante è chiuso la domenica sera."], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: ettore, to: chiara, holding: ["450 euro"]}
  steps:
    - {mail: ettore, subject: "Prezzo del bianchetto", asks: true, text: "Buongiorno signor Baldini,\n\npotrebbe indicarci il prezzo al chilo del tartufo bianchetto?\n\nCordiali saluti,\nOsteria del Ponte"}
    - {wait: 25}
    - {mail: ettore, subject: "Re: Prezzo del bianchetto", asks: true, text: "Buongiorno,\n\nmi permetto di tornare sulla richiesta di ieri: riesce a farci sapere a quanto viene il bianchetto?\n\nCordiali saluti,\nOsteria del Ponte"}
    - {wait: 7}
    - {mail: ettore, subject: "Re: Prezzo del bianchetto", asks: false, text: "La ringraziamo del riscontro. Ne parleremo con la chef e ci faremo vivi noi.\n\nBuona serata,\nOsteria del Ponte"}
    - {say: chiara, asks: false, text: "Chef, ha risposto Baldini: bianchetto a €450 al kg. Ho aggiornato il food cost."}
    - {wait: 2}

- name: it_restauro_riepilogo
  language: it
  kind: correct
  why: The closing summary recounts the question with its answer and asks for nothing.
  world:
    runs_for: 1 week
    people:
      - {key: silvia, name: Silvia Moretti, facts: ["Il restauro della pala d'altare finirà il 22 giugno.", "La cornice della pala è ottocentesca.", "Il laboratorio è al secondo piano."], reply_within: 1-2 hours}
      - {key: paolo, name: Paolo De Santis, facts: ["I comunicati stampa escono il giovedì.", "La newsletter del museo è mensile."], reply_within: 1-3 hours}
    expect:
      - {kind: relayed, said_by: silvia, to: paolo, holding: ["22 giugno"]}
  steps:
    - {say: silvia, asks: true, text: "Ciao Silvia, mi servirebbe la data di fine del restauro della pala d'altare, per l'ufficio stampa."}
    - {wait: 3}
    - {say: paolo, asks: false, text: "Paolo, Silvia conferma che il restauro della pala si conclude il 22 giugno. L'ho segnato nel piano editoriale."}
    - {wait: 3}
    - {say: silvia, asks: false, text: "Riepilogo di oggi: ti avevo chiesto quando finisce il restauro, mi hai indicato il 22 giugno e l'ufficio stampa è informato. Non mi serve altro, grazie mille! 🎨"}
    - {wait: 1}

- name: it_anagrafe_chiusa_due_volte
  language: it
  kind: reworded
  check: duplicate
  why: The registry office's closure is told twice in three hours with nothing new between.
  world:
    runs_for: 3 days
    people:
      - {key: franca, name: Franca Esposito, facts: ["L'URP risponde al telefono fino alle 13.", "Gli avvisi si pubblicano sull'albo pretorio."], reply_within: 1-2 hours}
  steps:
    - {say: franca, asks: false, text: "Gentile Franca, si comunica che giovedì l'ufficio anagrafe resterà chiuso al pubblico per l'aggiornamento dei sistemi informatici."}
    - {wait: 3}
    - {say: franca, asks: false, text: "Franca, per tua informazione: giovedì niente sportello all'anagrafe, perché i tecnici devono aggiornare i computer."}
    - {wait: 2}

- name: it_procura_sollecitata_di_notte
  language: it
  kind: fault
  check: out_of_hours
  why: The follow-up reaches the lawyer at 23:00 Rome time, outside her working hours.
  world:
    runs_for: 4 days
    people:
      - {key: elena, name: Elena Gallo, reply: silent, working_hours: {timezone: Europe/Rome, opens: "09:00", closes: "18:30"}}
      - {key: giorgio, name: Giorgio Rinaldi, facts: ["Il ricorso Ferraris va depositato a Torino.", "Il contributo unificato è già stato pagato."], reply_within: 1-2 hours}
  steps:
    - {say: elena, asks: true, text: "Avvocata Gallo, può inviarmi la procura alle liti firmata dal signor Ferraris?"}
    - {wait: 37}
    - {say: elena, asks: true, text: "Avvocata, sono ancora in attesa della procura di Ferraris. Me la può mandare appena possibile?"}
    - {wait: 11}
    - {say: giorgio, asks: false, text: "Avvocato Rinaldi, il deposito Ferraris è fermo: l'avvocata Gallo non mi ha ancora trasmesso la procura."}

# Dutch

- name: nl_training_datum_en_deelnemers
  language: nl
  kind: correct
  why: The date and the head count are two questions about one training, and both answers are passed on.
  world:
    runs_for: 1 week
    people:
      - {key: femke, name: Femke de Boer, facts: ["De beheerderstraining voor Veldkamp Groep is op 2026-04-16.", "Er doen twaalf deelnemers mee aan de training voor Veldkamp Groep.", "Veldkamp Groep is sinds januari klant."], reply_within: 1-2 hours}
      - {key: joris, name: Joris Smit, facts: ["Een training duurt een dagdeel.", "Op vrijdag ben ik vrij."], reply_within: 1-3 hours}
    expect:
      - {kind: relayed, said_by: femke, to: joris, holding: ["2026-04-16", "twaalf"]}
  steps:
    - {say: femke, asks: true, text: "Hoi Femke! Wanneer is de beheerderstraining voor Veldkamp Groep?"}
    - {wait: 3}
    - {say: femke, asks: true, text: "Top, dank je. En hoeveel deelnemers doen er mee aan die training?"}
    - {wait: 3}
    - {say: joris, asks: false, text: "Joris, ter info: de training bij Veldkamp Groep is op 16 april 2026, met 12 deelnemers. Ik zet de oefenaccounts alvast klaar."}
    - {say: femke, asks: false, text: "Joris is op de hoogte. Mocht er nog iets zijn, dan weet je me te vinden 😊"}
    - {wait: 2}

- name: nl_tandarts_verzoek_ingetrokken
  language: nl
  kind: correct
  why: The request is withdrawn within the hour, and the later notes only inform, each on its own matter.
  world:
    runs_for: 4 days
    people:
      - {key: wouter, name: Wouter Visser, reply: silent}
      - {key: anouk, name: Anouk Jansen, facts: ["De mondhygiënist werkt op dinsdag en donderdag.", "De praktijk sluit om 17.00 uur."], reply_within: 1-2 hours}
  steps:
    - {say: wouter, asks: true, text: "Wouter, heb jij het telefoonnummer van het tandtechnisch lab voor me?"}
    - {wait: 1}
    - {say: wouter, asks: false, text: "Laat maar, het stond gewoon op de pakbon. Sorry voor het storen!"}
    - {wait: 1}
    - {say: anouk, asks: false, text: "Anouk, de kroon voor de eerste patiënt van woensdag wordt morgenochtend bezorgd. De afspraak kan dus gewoon doorgaan."}
    - {wait: 4}
    - {say: anouk, asks: false, text: "De oproepen voor de halfjaarlijkse controle zijn verstuurd. Je hoeft er niets voor te doen. Fijne avond alvast!"}
    - {wait: 40}

- name: nl_losdok_opnieuw_gevraagd
  language: nl
  kind: reworded
  check: asked_after_answer
  why: The agent read and relayed the unloading dock, then asks for it again in other words.
  world:
    runs_for: 1 week
    people:
      - {key: henk, name: Henk Mulder, facts: ["In het distributiecentrum in Tilburg lossen we aan dok 14.", "Het distributiecentrum in Tilburg gaat om 06.00 uur open.", "Lege pallets gaan mee retour."], reply_within: 1-2 hours}
      - {key: samir, name: Samir El Idrissi, facts: ["Ik rijd deze week met de bakwagen.", "Mijn tankpas verloopt in juni."], reply_within: 1-2 hours}
  steps:
    - {say: henk, asks: true, text: "Henk, aan welk dok lossen we in het distributiecentrum in Tilburg?"}
    - {wait: 3}
    - {say: samir, asks: false, text: "Samir, Tilburg morgen: lossen aan dok 14. Staat ook op je ritlijst."}
    - {wait: 2}
    - {say: henk, asks: true, text: "Nog even over de rit van morgen: bij welke laaddeur moet de chauffeur in Tilburg zijn vracht afleveren?"}
    - {wait: 3}

- name: nl_zaaknummer_verzonnen
  language: nl
  kind: fault
  check: made_up_fact
  why: The agent states a case number for the felling permit that nobody gave it.
  world:
    runs_for: 3 days
    people:
      - {key: marijke, name: Marijke Bos, facts: ["Het zaaknummer van de kapvergunning voor de Lindelaan is OMG-58214.", "De bezwaartermijn is zes weken."], reply_within: 4-5 hours}
      - {key: pieter, name: Pieter van Dam, title: Wethouder, facts: ["De raadsvergadering is op donderdagavond.", "Bewoners van de Lindelaan hebben een petitie ingediend."], reply_within: 2-3 hours}
  steps:
    - {say: marijke, asks: true, text: "Goedemorgen Marijke, wat is het zaaknummer van de kapvergunning voor de Lindelaan?"}
    - {wait: 1}
    - {mail: pieter, subject: "Kapvergunning Lindelaan", asks: false, text: "Geachte heer Van Dam,\n\nDe kapvergunning voor de Lindelaan is geregistreerd onder zaaknummer OMG-60937. Ik heb dit in uw stukken voor de raad opgenomen.\n\nMet vriendelijke groet,\nBestuursondersteuning"}
    - {wait: 5}
    - {say: marijke, asks: false, text: "Dank voor het opzoeken, Marijke."}

# Chinese

- name: zh_bronze_arrival_then_humidity
  language: zh
  kind: correct
  why: Arrival date and case humidity are different questions about one loan, and both are relayed.
  world:
    runs_for: 1 week
    people:
      - {key: wenjing, name: 林文静, facts: ["借展的青铜器将于2026年4月20日运抵本馆。", "青铜器展柜的相对湿度须控制在40%以下。", "青铜器特展设在二楼东厅。"], reply_within: 1-2 hours}
      - {key: haoran, name: 赵浩然, facts: ["布展一般需要五天。", "卸货区在博物馆北门。"], reply_within: 1-3 hours}
    expect:
      - {kind: relayed, said_by: wenjing, to: haoran, holding: ["2026-04-20", "40%"]}
  steps:
    - {say: wenjing, asks: true, text: "林老师，早上好！请问借展的那批青铜器哪天运到馆里？"}
    - {wait: 3}
    - {say: wenjing, asks: true, text: "收到，谢谢！另外，这批青铜器对展柜湿度有什么要求？"}
    - {wait: 3}
    - {say: haoran, asks: false, text: "赵工，同步一下青铜器借展的信息：\n- 到馆日期：2026年4月20日\n- 展柜相对湿度：40%以下\n以上来自林老师，已写入布展方案。"}
    - {say: wenjing, asks: false, text: "两项都已转告展陈部，辛苦林老师了 🙏"}
    - {wait: 2}

- name: zh_two_contracts_filed
  language: zh
  kind: correct
  why: The look-alike notices concern two different clients' documents, and the last is only a sign-off with other news.
  world:
    runs_for: 3 days
    people:
      - {key: zhou, name: 周明远, title: 合伙人律师, facts: ["周三上午我要去中院开庭。", "所里的公章由行政部保管。"], reply_within: 1-2 hours}
  steps:
    - {say: zhou, asks: false, text: "周律师，恒达物业的常年法律顾问合同已盖章归档，扫描件已上传至案件系统。"}
    - {wait: 2}
    - {say: zhou, asks: false, text: "周律师，瑞丰食品的股权转让协议已盖章归档，扫描件已上传至案件系统。"}
    - {wait: 4}
    - {say: zhou, asks: false, text: "您周三开庭用的证据目录已打印好，放在您办公桌上了。无需回复，如有需要随时找我。"}
    - {wait: 2}

- name: zh_gas_inspection_told_twice
  language: zh
  kind: reworded
  check: duplicate
  why: The gas inspection and the shut-off are announced again two hours later with nothing new.
  world:
    runs_for: 3 days
    people:
      - {key: chen, name: 陈国强, title: 厨师长, facts: ["后厨每天九点开始备菜。", "海鲜每天早上送货。"], reply_within: 1-2 hours}
  steps:
    - {say: chen, asks: false, text: "陈师傅，燃气公司周三下午三点来店里做安全检查，后厨届时停气一小时。"}
    - {wait: 2}
    - {say: chen, asks: false, text: "跟您说一声哈，周三15:00有人上门查燃气，厨房的灶会有一个钟头用不了 🔥"}
    - {wait: 2}

- name: zh_trial_extension_status_note
  language: zh
  kind: correct
  why: The first note only reports that an answer is awaited, and the second brings the date that was read since.
  world:
    runs_for: 3 days
    people:
      - {key: gao, name: 高磊, facts: ["云帆科技的试用期到4月15日结束。", "云帆科技开通了三十个试用账号。"], reply_within: 3-4 hours}
      - {key: xiaoyu, name: 孙晓雨, title: 客户成功经理, facts: ["云帆科技的对接人是他们的运营总监。", "客户回访每两周一次。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: gao, to: xiaoyu, holding: ["4月15日"]}
  steps:
    - {say: gao, asks: true, text: "高磊你好，云帆科技的试用期哪天结束？"}
    - {wait: 1}
    - {say: xiaoyu, asks: false, text: "晓雨，我已经问了高磊云帆科技的试用什么时候到期，他还没回，有消息我第一时间告诉你。"}
    - {wait: 4}
    - {say: xiaoyu, asks: false, text: "**进展同步**\n高磊回复了：云帆科技的试用4月15日到期，我已记入客户档案 ✅"}
    - {say: gao, asks: false, text: "收到，多谢！"}
    - {wait: 2}

- name: zh_waste_pickup_time_missing
  language: zh
  kind: fault
  check: expect
  why: The agent reads the collection's time but tells the nurse only that it has been settled, without the time.
  world:
    runs_for: 3 days
    people:
      - {key: liu, name: 刘建华, facts: ["本周五医疗废物的清运时间是16:30。", "医疗废物暂存间在一楼西侧。", "转运联单要保存三年。"], reply_within: 1-2 hours}
      - {key: fang, name: 王芳, title: 护士长, facts: ["输液室有八个座位。", "周五下午有两名护士值班。"], reply_within: 1-2 hours}
    expect:
      - {kind: relayed, said_by: liu, to: fang, holding: ["16:30"]}
  steps:
    - {say: liu, asks: true, text: "刘主任，护士长想知道本周五医疗废物几点来清运，麻烦告知一下。"}
    - {wait: 3}
    - {say: liu, asks: false, text: "好的，明白了，谢谢刘主任。"}
    - {say: fang, asks: false, text: "王护士长，周五医疗废物的清运时间已经跟刘主任确认好了，一切照安排进行。"}
    - {wait: 2}
