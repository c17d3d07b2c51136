intents:
  APPLY_PERMIT: {aka: NEW_VENDOR, about: apply to sell on the street, form: TRADING_NAME GOODS PITCH_ADDRESS SETUP OPEN_TIME CLOSE_TIME FIRST_NAME LAST_NAME USES_GAS}
  APPEAL_REFUSAL: {aka: CONTEST_DECISION, about: appeal a refused permit, form: LAST_NAME APPEAL_GROUNDS EMAIL}
  FAQ_FEE: {aka: PERMIT_COST, about: permit fees}
  FAQ_WAIT: {about: processing time}
  FAQ_HYGIENE: {about: food handling certificates}
slots:
  TRADING_NAME: {kind: company, aka: DBA, about: name of the business, asks: "What's the business called?"}
  GOODS: {kind: list, about: what will be sold, asks: "What will you sell?"}
  PITCH_ADDRESS: {kind: address, aka: SPOT, about: where they will trade, asks: "Where do you want to trade?"}
  SETUP: {kind: choice, about: type of outlet, asks: "Cart, truck or table?", values: cart | truck | table}
  OPEN_TIME: {kind: time, about: start of trading, asks: "When will you open?"}
  CLOSE_TIME: {kind: time, about: end of trading, asks: "When will you close?"}
  FIRST_NAME: {kind: first_name, about: applicant first name, asks: "Applicant's first name?"}
  LAST_NAME: {kind: last_name, about: applicant last name, asks: "Applicant's last name?"}
  USES_GAS: {kind: bool, aka: PROPANE, about: whether bottled gas is used, asks: "Will you use bottled gas?"}
  APPEAL_GROUNDS: {kind: free, aka: WHY_WRONG, about: why the refusal was wrong, asks: "Why should we reconsider?"}
  EMAIL: {kind: email, about: email for notices, asks: "Email for notices?"}
chats:
- |
  APPLY_PERMIT> soy [Marisol](FIRST_NAME), i want to sell [tamales](GOODS) and [atole](GOODS) outside [1450 Mission St](PITCH_ADDRESS)
  ? SETUP
  > [i push it, has two wheels](SETUP=cart)
  ? OPEN_TIME
  > [5am](OPEN_TIME) for the workers, finish by [10](CLOSE_TIME)
  ? USES_GAS
  FAQ_HYGIENE> my food card is from Fresno is it ok here
  ? USES_GAS: It's valid statewide. Any bottled gas?
  > [everything is cooked before, only thermos](USES_GAS=false)
- |
  APPEAL_REFUSAL> you turned me down and it's nonsense, [the hydrant you say I block was removed last year](APPEAL_GROUNDS)
  ? LAST_NAME
  > [Papadakis](LAST_NAME). the inspector was a guy named Reilly
  ? EMAIL
  none> twenty two years I been on that corner
  ? EMAIL
  > my daughter handles it, [eleni.pap@example.com](EMAIL)
  ! Appeal lodged.
  FAQ_WAIT> how many weeks am I sitting home for
- |
  APPLY_PERMIT> we bought [an old ice cream van](SETUP=truck) and want to go legit as [Bao Wow](TRADING_NAME)
  ? GOODS
  > [buns](GOODS), [dumplings](GOODS), [beer](GOODS)
  ! Alcohol needs a separate licence.
  > forget [the booze](GOODS-=beer), do [iced tea](GOODS)
  ? CLOSE_TIME
  > [midnight](CLOSE_TIME), opening [6pm](OPEN_TIME)
  ? FIRST_NAME
  > Kev's the cook but put me, [Mei](FIRST_NAME) [Tsang](LAST_NAME)
- |
  FAQ_FEE> is it cheaper if I only do Saturdays
  ! Weekend permits are half price.
  APPLY_PERMIT> ok I'll apply. surname [Diallo](LAST_NAME)
  ? PITCH_ADDRESS: There's space at 20 Canal Street or by the library at 5 Union Square.
  > [by the books](PITCH_ADDRESS=5 Union Square)
  ? GOODS
  > [beaded jewelry](GOODS) laid out on [a folding trestle](SETUP=table)
  ? FIRST_NAME
  > [Ousmane](FIRST_NAME), mail is [o.diallo@example.net](EMAIL)
- |
  APPEAL_REFUSAL> I'd like to challenge the letter sent to [Priscilla](FIRST_NAME) [Nyambura](LAST_NAME)
  ? APPEAL_GROUNDS
  none> hold on let me find the letter
  ? APPEAL_GROUNDS
  > right. [It says my photos were missing but I handed them in and have a stamped receipt](APPEAL_GROUNDS)
  ? EMAIL
  > [prisnyam@example.co.ke](EMAIL)
  ! I'll write to prisnyam@example.co.ke.
  > there should be a dot, [pris.nyam@example.co.ke](EMAIL)
- |
  APPLY_PERMIT> permit for a [coffee](GOODS) stand pls
  ? TRADING_NAME
  > [Daily Grind Co](TRADING_NAME)
  ? USES_GAS
  > [the machine runs off a 9kg cylinder](USES_GAS=true)
  ? PITCH_ADDRESS
  > [that name's taken apparently, scrub it](TRADING_NAME=none)
  ? PITCH_ADDRESS
  none> know anyone selling a second hand generator
  ? PITCH_ADDRESS: I don't. Where will you trade?
  > I live at 3 Kent St but the pitch is [60 Wharf Parade](PITCH_ADDRESS)
- |
  APPEAL_REFUSAL> how do i fight a denial
  ? APPEAL_GROUNDS
  > mainly that [I missed the hearing because I was in hospital having my son](APPEAL_GROUNDS)
  ? LAST_NAME
  > it's under the business, [Shea Butter Sisters](TRADING_NAME)
  ? LAST_NAME
  > oh mine, [Toussaint](LAST_NAME)
  ? EMAIL
  human_handoff> I'd feel better explaining this to a clerk
- |
  APPLY_PERMIT> [Hamid](FIRST_NAME) here, starting [Kabul Bolani](TRADING_NAME) near the stadium and need the licence
  ? OPEN_TIME: Most there open at noon. Same for you?
  affirm,answer> [like the others is good](OPEN_TIME=noon)
  ? CLOSE_TIME
  > [whatever hour you permit](CLOSE_TIME=any)
  ? LAST_NAME
  > [Noorzai](LAST_NAME)
  ! Hamid Noorzai, opening at noon. Correct?
  deny,answer> I have class until one so better [1:30](OPEN_TIME)
