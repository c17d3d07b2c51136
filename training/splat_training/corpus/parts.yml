person:
  added: 0.3
  wholes: |
    {first_name} {last_name}
  slots:
    first_name:
      kind: first_name
      aka: firstname | given_name | fname | firstName | forename | name_first | user_first_name | first
      about: first name | given name of the person | the customer's first name
      asks: |
        What is your first name? | First name? | Could I have the first name, please? | What's the given name? | And the forename?
        Please enter your first name. | What's your name? | Who am I speaking to? | May I have your first and last name?
      says: |
        my first name is {} | first name {} | the given name is {} | call me {} | {} is the first name | forename {}
        first name {}, last name {last_name} | {} is my first name and {last_name} the surname | I'm {} {last_name} | {} {last_name} here
        my name is {} {last_name} | this is {} {last_name} | it's for {} {last_name} | put it under {} {last_name} | name: {} {last_name}
        you're speaking to {} {last_name} | I am {} {last_name} | on behalf of {} {last_name} | thanks, {} {last_name} | {} {last_name} is the name
      answers: |
        {} {last_name} | it's {} {last_name} | {}, surname {last_name} | my name is {} {last_name} | {} {last_name}, thanks
        Dr {} {last_name} | Mrs {} {last_name} | {}, and the family name is {last_name} | this is {} {last_name} | {} {last_name} please
    last_name:
      kind: last_name
      aka: lastname | surname | lname | lastName | family_name | name_last | user_last_name | second_name
      about: last name | family name of the person | the customer's surname
      asks: |
        What is your last name? | Surname? | And the family name? | Could I have the last name, please? | Which surname should I put?
        Please enter your surname. | And your second name? | What surname is it under?
      says: |
        my last name is {} | surname {} | the family name is {} | it's under Mr {} | this is Mrs {} | {} is the surname | I'm Ms {}
        the name is {first_name} {} | under the name {first_name} {} | surname {}, first name {first_name} | my name's {first_name} {}
        it should be under {first_name} {} | in the name of {first_name} {} | for {first_name} {} | you have me down as {first_name} {} | look for {first_name} {}
      answers: |
        {first_name} {} | Mr {} | {}, {first_name} | the full name is {first_name} {} | {}, first name {first_name} | it's Mrs {} | I'm {first_name} {}
address:
  wholes: |
    {street}, {town} | {street} in {town} | {street}, {town} {postcode} | {street}, {town}, {postcode} | {street} {town} {postcode} | {street}, {postcode}
  slots:
    street:
      kind: street
      aka: street_address | address_line_1 | addr1 | streetAddress | house_and_street
      about: street and house number | first line of the address
      asks: What is the street address? | House number and street? | What's the first line of the address? | What's the address?
      says: |
        the street is {} | first line is {} | the house is {} | we're at {}
    town:
      kind: city
      aka: city | address_city | locality | town_or_city
      about: town or city of the address | city
      asks: Which town or city? | What city is that in? | And the town?
      says: |
        the town is {} | that's in {} | city {} | it's in {}
    postcode:
      kind: postcode
      aka: zip | zip_code | postal_code | postCode | pincode
      about: postal code of the address | ZIP code
      asks: What's the postcode? | And the ZIP code? | Postal code, please?
      says: |
        postcode {} | the zip is {} | postal code is {} | the post code there is {}
