intents:
  ask_pension_age:
    aka: when can I retire
    about: the age the pension starts
    says: |
      what's my pension age | born April 1961, when do I get it | how old must I be to claim | is it 66 or 67 for me
  get_pension_forecast:
    aka: future amount estimate
    about: how much the user will get
    says: |
      I'd like a forecast | what will I have to live on when I stop work | how much a week will I get at pension age | estimate my amount
  claim_pension:
    aka: start retirement payments
    about: applying for the pension
    says: |
      claim my pension | I turn 66 next month and want it started | done deferring, begin paying me | got the invitation code, ready to apply
  claim_progress:
    aka: chase application
    about: news of a claim made
    says: |
      progress of my claim | sent the form in February and heard nothing | has my first payment been approved yet | applied 10 wks ago, update?
  defer_pension:
    aka: put off retirement money
    about: taking it later
    says: |
      can I defer | still working and don't want it yet | do I get more if I wait to claim | hold off till 70
  view_contribution_record:
    aka: qualifying years total
    about: seeing the years paid
    says: |
      show my contribution record | how many qualifying years have I built up | let me see if I have gaps | list what I've paid in since 1980
  dispute_contribution_record:
    aka: years wrongly missing
    about: the record is wrong
    says: |
      my contribution record is wrong | I worked all of 1994 and you show nothing | I won't buy a year I already paid, here's the payslips | my time at Ford isn't on there
  buy_voluntary_contributions:
    aka: fill gap years
    about: paying for missing years
    says: |
      buy voluntary contributions | I'm three years short, can I pay to make them up | want to fill the gaps in my record | top up 2019 and 2020
  credits_for_raising_children:
    aka: stay at home parent years
    about: credit for years spent parenting
    says: |
      credits for raising children | I was home with the twins for a decade, does it count | no contributions while I was a full time mum, am I covered | home responsibilities protection
  payment_dates:
    aka: which day is it paid
    about: when payments are due
    says: |
      what are my payment dates | when's the next lot going in | nothing missing, just wondering if it comes early at Easter | is it a Monday for me
  payment_missing:
    aka: money did not come
    about: a due payment is absent
    says: |
      my payment is missing | it's always in on Tuesday and there's nothing | due date's gone by and no pension | not been paid, cant do my shopping
  payment_lower_than_usual:
    aka: amount dropped
    about: a payment was short
    says: |
      my payment is lower than usual | got 610 when it's always 780 | it came but 40 is missing | why the cut this month
  change_payment_frequency:
    aka: weekly or four weekly
    about: how often it is paid
    says: |
      change my payment frequency | I'd budget better getting it every week | can the dates be fortnightly instead | go back to 4 weekly
  annual_increase:
    aka: yearly uprating
    about: the yearly rise
    reply: It rises every April.
    says: |
      what's the annual increase | will it go up with prices in April | how much more will my payment be next year | triple lock figure?
  low_income_top_up:
    aka: pension credit
    about: extra for poorer pensioners
    says: |
      is there a low income top up | 150 a week is all I have and I can't manage | can I claim extra as I have no savings | apply for pension credit
  winter_fuel_eligibility:
    aka: who gets heating money
    about: who qualifies for the winter payment
    says: |
      am I eligible for winter fuel | do people my age get the heating money | my income is 30k, do I still qualify for the winter one | who gets the cold months allowance
  winter_fuel_not_received:
    aka: heating money overdue
    about: the winter payment has not come
    says: |
      winter fuel not received | it's January and my heating 200 never showed | letter said I was eligible but no fuel money | neighbour's had her heating allowance, I haven't
  winter_fuel_opt_out:
    aka: decline heating money
    about: refusing the winter payment
    says: |
      opt out of winter fuel | we don't need the heating money, keep it | I may be eligible but stop sending the fuel allowance | decline the winter 200
  report_pensioner_death:
    aka: recipient passed away
    about: telling the service of a death
    says: |
      report a death | Dad passed on the 2nd and you're still paying him | stop my late mother's payments | Edith Brown has died
  inherit_spouse_pension:
    aka: widow entitlement
    about: getting part of a late partner's pension
    says: |
      can I inherit my spouse's pension | I'm a widow now, does any of his come to me | already reported her death, am I due part of hers | survivor share?
  pension_after_divorce:
    aka: split with ex
    about: what divorce does to the pension
    says: |
      how does divorce affect it | we're splitting after 30 years, can he take half | can I use my ex spouse's record | court made a sharing order
  moving_abroad:
    aka: retire overseas
    about: getting paid in another country
    says: |
      I'm moving abroad | will you still pay me in Portugal | do I get the annual increase if I emigrate | retiring to Thailand in May
  years_worked_abroad:
    aka: foreign employment counts
    about: whether work overseas counts
    says: |
      do years worked abroad count | spent the nineties at a factory in Germany | can my Canadian contributions be added | 8 yrs nursing in Australia, any use
  life_certificate:
    aka: prove still alive
    about: the form showing the pensioner is living
    says: |
      how do I complete the life certificate | you've written asking me to show I'm not dead | I live abroad, who can witness the still alive form | proof of existence form
  proof_of_pension_letter:
    aka: award statement
    about: written proof of the amount
    says: |
      I need a proof of pension letter | landlord wants my income in writing from you | not a forecast, a statement of what I get now | copy of award notice
  manage_for_relative:
    aka: become appointee
    about: acting for someone who cannot
    says: |
      manage a relative's pension | Mum has Alzheimer's and I need to take over | can I handle my spouse's payments since his stroke | register power of attorney
  is_pension_taxed:
    aka: revenue deductions
    about: whether tax is due
    reply: It counts as taxable income.
    says: |
      is my pension taxed | does the Revenue take a slice | will the increase push me into paying tax | gross or net?
  trace_workplace_pension:
    aka: find old employer scheme
    about: finding a lost company scheme
    says: |
      trace a workplace pension | paid into something at Woolworths and they've gone bust | I have no record of who runs my old firm's scheme | find lost pot
unsupported: |
  apply for a bus pass | best care homes near me | should I invest in gold | free TV licence | book a flu jab | help writing a will
