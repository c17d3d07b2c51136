intents:
  requestLeave:
    aka: book_time_off | pto_new
    about: Employee wants time away from work
    form: leaveType firstDay lastDay coverPerson managerAware
    reply: Your request has gone to your manager.
    says: |
      I need some days off | off from {firstDay} to {lastDay} pls | put me down for {leaveType} leave starting {firstDay} | I could really use a break
      [we're going to Spain](leaveType=annual) on {firstDay} | won't be in until after {lastDay}, {coverPerson} is covering | book pto
      [boss already knows](managerAware=true), away {firstDay} through {lastDay} | Kindly grant me {leaveType} leave | [my baby is due](leaveType=parental) so I'll be out from {firstDay}
  withdrawLeave:
    aka: cancel_pto | leave_undo
    about: Take back time off that was already booked
    form: requestId firstDay
    reply: The days are back in your allowance.
    says: |
      trip fell through, I'll be working after all | cancel {requestId} | scrap my holiday starting {firstDay} | can i have those days back | dont need {requestId} any more
      remove the {leaveType} leave I booked | withdraw {requestId} from {firstDay} | plans changed I'm coming in | booked the wrong week, delete it | undo {requestId} thanks
  askBalance:
    aka: days_left
    about: How much allowance remains
    reply: Your balance is under My Time in the portal.
    says: |
      how many days have I got left | pto balance | have i used it all up | enough left for a fortnight? | what have I accrued so far | remaining allowance pls | am I out of vacation
  askCarryOver:
    aka: faq_rollover
    about: What happens to unused days at year end
    reply: Up to five days carry over until the end of March.
    says: |
      do I lose what I don't take | can days roll into next year | use it or lose it? | no way I can take it all by december | carry forward rule | when do leftovers expire | can i bank a week for next yr
  askPublicHolidays:
    aka: office_closures
    about: Days on which the company is closed
    reply: The closure calendar is on the HR home page.
    says: |
      are we working easter monday | list of bank holidays | is the office shut for Diwali | do we get christmas eve | when's the next long weekend | which days does everyone get off | is labor day paid
  complainRefused:
    aka: leave_denied
    about: Unhappy that a request was turned down
    reply: An HR partner can review the decision with you.
    says: |
      my manager said no again | why was it rejected | everyone else gets august but me | I want to appeal the refusal | third time declined, not fair | they knocked back my hols | denied with no reason given
slots:
  leaveType:
    kind: choice
    aka: absence_kind
    about: Category of absence
    asks: Which type of leave? | What's the time off for?
    values:
      annual: annual | vacation | holiday
      sick: sick | medical
      parental: parental | maternity | paternity
      bereavement: bereavement | compassionate
    implies:
      annual: a week on the beach | just going travelling
      sick: I'm having an operation | doctor signed me off
      parental: we're expecting twins | to look after our newborn
      bereavement: my grandad passed away | I have a funeral to arrange
    says: |
      it's {} leave | log it as {} | take it from my {} days | should count as {}
  firstDay:
    kind: date
    aka: start_dt
    about: First day away
    asks: What's your first day off? | When does it begin?
    says: |
      starting {} | I'm away from {} | first day off is {} | it begins {}
  lastDay:
    kind: date
    aka: end_dt
    about: Last day away
    asks: What's your last day off? | Until when?
    says: |
      until {} | ending {} | last day away is {} | up to and including {}
  coverPerson:
    kind: person
    aka: backup
    about: Colleague covering the work
    asks: Who will cover? | Who should people contact meanwhile?
    says: |
      {} will cover | handing over to {} | my backup is {} | {} has my inbox
  managerAware:
    kind: bool
    aka: discussed
    about: Whether the manager has been told
    asks: Is your manager aware? | Have you talked to your boss about it?
    implies:
      true: my boss is fine with it | we agreed it in our one to one | I told my lead yesterday | manager knows
      false: haven't told my boss | it'll be news to my manager | I still need to bring it up | not mentioned it to anyone yet
  requestId:
    kind: code
    aka: leave_ref
    about: Reference of the booking
    asks: What's the request ID? | Which reference is on the confirmation?
    values: LV-%%%%% | PTO%%%%
    says: |
      request {} | ref is {} | it's booked under {} | confirmation shows {}
  project:
    kind: text
    aka: current_work
    about: Work affected by the absence
    asks: Which project is affected? | What are you working on then?
    values: Apollo | the website relaunch | year-end audit | CRM migration | Blue Heron | Q3 budgeting | the warehouse move | mobile checkout | Atlas phase 2 | the council tender
    says: |
      I'm assigned to {} | it affects {} | my project is {} | currently working on {}
