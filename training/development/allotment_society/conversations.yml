# This bot has no inform intent, so a plain answer may take the task's intent or none.
conversations:
- name: joins the list
  turns:
  - {user: "Good morning to you", intent: greeting}
  - {bot: "Good day from Mill Lane Allotment Society."}
  - {user: "How do I go about getting a patch of my own?", intent: join_waiting_list}
  - {bot: "May I take your name?", asks: applicant_name}
  - {user: "Siobhán Ní Bhriain", intent: {one_of: [join_waiting_list, nlu_fallback]}, slots: {applicant_name: "Siobhán Ní Bhriain"}}
  - {bot: "Your home postcode, please?", asks: postcode}
  - {user: "LS7 3QB", intent: {one_of: [join_waiting_list, nlu_fallback]}, slots: {postcode: "LS7 3QB"}}
  - {bot: "Would you like a full plot, a half plot or a raised bed?", asks: plot_size}
  - {user: "A full one would be too much for me, half will do", intent: {one_of: [join_waiting_list, nlu_fallback]}, slots: {plot_size: half}}
  - {bot: "What do you hope to grow?", asks: crops}
  - {user: "Mostly potatoes and runner beans, and some dahlias", intent: {one_of: [join_waiting_list, nlu_fallback]}, slots: {crops: ["potatoes", "runner beans", "dahlias"]}}
  - {bot: "Have you done any growing before?", asks: grown_before}
  - {user: "I'm a complete novice", intent: {one_of: [answer_no, join_waiting_list]}, slots: {grown_before: false}}
  - {bot: "What e-mail address may the secretary use?", asks: contact_email}
  - {user: "siobhan_nb@inbox.example", intent: {one_of: [join_waiting_list, nlu_fallback]}, slots: {contact_email: "siobhan_nb@inbox.example"}}
- name: break-in
  turns:
  - {user: "I need to report something to the committee", intent: report_problem}
  - {bot: "Which plot is yours?", asks: own_plot}
  - {user: "23B", intent: {one_of: [report_problem, nlu_fallback]}, slots: {own_plot: "23B"}}
  - {bot: "On which plot is the problem?", asks: affected_plot}
  - {user: "on mine", intent: {one_of: [report_problem, nlu_fallback]}, slots: {affected_plot: "23B"}}
  - {bot: "Please describe what has happened.", asks: problem_details}
  - {user: "Someone forced the shed door and took my strimmer", intent: report_problem, slots: {problem_details: "Someone forced the shed door and took my strimmer"}}
  - {bot: "I have passed that on."}
  - {user: "much obliged", intent: gratitude}
- name: neighbour's tap
  turns:
  - {user: "im on plot 8 and want to report an issue on plot 11", intent: report_problem, slots: {own_plot: {one_of: ["8", "plot 8"]}, affected_plot: {one_of: ["11", "plot 11"]}}}
  - {bot: "Please describe what has happened.", asks: problem_details}
  - {user: "tap wont turn off and the path is flooded", intent: report_problem, slots: {problem_details: "tap wont turn off and the path is flooded"}}
  - {bot: "A leak on plot 11. Is that right?"}
  - {user: "no sorry the tap is on 12", intent: {one_of: [answer_no, report_problem]}, slots: {affected_plot: "12"}}
  - {bot: "Plot 12, then?"}
  - {user: "thats the one", intent: answer_yes}
- name: pays what is owed
  turns:
  - {user: "Got your reminder, I'd like to settle up for the year", intent: pay_rent}
  - {bot: "Which plot is yours?", asks: own_plot}
  - {user: "We've got number 40, down by the railway", intent: {one_of: [pay_rent, nlu_fallback]}, slots: {own_plot: {one_of: ["40", "number 40"]}}}
  - {bot: "You owe £62.50. Will you pay all of that today?", asks: payment_amount}
  - {user: "might as well", intent: answer_yes, slots: {payment_amount: 62.5}}
  - {bot: "Received with thanks."}
  - {user: "While I'm here, am I allowed to burn my prunings?", intent: faq_bonfires}
  - {bot: "Bonfires are allowed from November to March, after dusk."}
  - {user: "Cheerio", intent: farewell}
- name: pays a part
  turns:
  - {user: "rent for 17A", intent: pay_rent, slots: {own_plot: "17A"}}
  - {bot: "You owe £90. Will you pay all of that today?", asks: payment_amount}
  - {user: "can't manage that much this month", intent: answer_no}
  - {bot: "How much are you paying today?", asks: payment_amount}
  - {user: "45 quid", intent: {one_of: [pay_rent, nlu_fallback]}, slots: {payment_amount: 45}}
  - {bot: "£45, then. Where shall I send the receipt?"}
  - {user: "to d.mensah@webmail.example, and round it up to 50", intent: {one_of: [pay_rent, nlu_fallback]}, slots: {contact_email: "d.mensah@webmail.example", payment_amount: 50}}
- name: rules
  turns:
  - {user: "could i have a few chickens on there", intent: faq_livestock}
  - {bot: "Hens and bees need the committee's consent. No cockerels."}
  - {user: "what about putting up a little greenhouse", intent: faq_sheds}
  - {bot: "One structure of up to 8 by 6 feet is allowed."}
  - {user: "is it true people wait years for one?", intent: faq_waiting_time}
  - {bot: "The wait is about two years at present. Shall I add you to the list?"}
  - {user: "no, we'll have moved by then", intent: answer_no}
- name: applies in one go
  turns:
  - {user: "Please add me to the list for a raised bed. Farhad Rahimi, postcode LS6 1AN", intent: join_waiting_list, slots: {plot_size: raised bed, applicant_name: "Farhad Rahimi", postcode: "LS6 1AN"}}
  - {bot: "What do you hope to grow?", asks: crops}
  - {user: "coriander, chillies, okra", intent: {one_of: [join_waiting_list, nlu_fallback]}, slots: {crops: ["coriander", "chillies", "okra"]}}
  - {bot: "Have you done any growing before?", asks: grown_before}
  - {user: "I kept a vegetable garden for twenty years", intent: {one_of: [answer_yes, join_waiting_list]}, slots: {grown_before: true}}
  - {bot: "What e-mail address may the secretary use?", asks: contact_email}
  - {user: "Swap the okra for garlic, it's too cold here", intent: {one_of: [join_waiting_list, nlu_fallback]}, slots: {crops: ["coriander", "chillies", "garlic"]}}
  - {bot: "What e-mail address may the secretary use?", asks: contact_email}
  - {user: "You can write to frahimi1958@post.example", intent: {one_of: [join_waiting_list, nlu_fallback]}, slots: {contact_email: "frahimi1958@post.example"}}
- name: any size
  turns:
  - {user: "id love an alotment", intent: join_waiting_list}
  - {bot: "May I take your name?", asks: applicant_name}
  - {user: "how many people are ahead of me, roughly how long?", intent: faq_waiting_time}
  - {bot: "The wait is about two years at present. May I take your name?", asks: applicant_name}
  - {user: "bev", intent: {one_of: [join_waiting_list, nlu_fallback]}, slots: {applicant_name: "bev"}}
  - {bot: "Your home postcode, please?", asks: postcode}
  - {user: "we're at ls8 2jj", intent: {one_of: [join_waiting_list, nlu_fallback]}, slots: {postcode: "ls8 2jj"}}
  - {bot: "Would you like a full plot, a half plot or a raised bed?", asks: plot_size}
  - {user: "ill take anything that comes up", intent: {one_of: [join_waiting_list, nlu_fallback]}, slots: {plot_size: dontcare}}
  - {bot: "What do you hope to grow?", asks: crops}
  - {user: "oh ignore that postcode, its our old house", intent: {one_of: [join_waiting_list, nlu_fallback, answer_no]}, slots: {postcode: null}}
- name: not our business
  turns:
  - {user: "evening all", intent: greeting}
  - {bot: "Good day from Mill Lane Allotment Society."}
  - {user: "when do the council collect the recycling", intent: nlu_fallback}
  - {bot: "I'm afraid I can't help with that."}
  - {user: "lovely weather for ducks eh", intent: nlu_fallback}
  - {bot: "I'm afraid I can't help with that."}
  - {user: "never mind, goodnight", intent: farewell}
- name: the biggest plot
  turns:
  - {set: {applicant_name: "Zodwa Khumalo", postcode: "LS4 2RT"}}
  - {user: "I want to apply for the biggest plot you do", intent: join_waiting_list, slots: {plot_size: full}}
  - {bot: "What do you hope to grow?", asks: crops}
  - {user: "pumpkins", intent: {one_of: [join_waiting_list, nlu_fallback]}, slots: {crops: ["pumpkins"]}}
  - {bot: "Have you done any growing before?", asks: grown_before}
  - {user: "Yes I have", intent: answer_yes, slots: {grown_before: true}}
