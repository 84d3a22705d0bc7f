info:
  description: 'Post each round''s bids and tricks, and get back the scoresheet, with a reason for every point. Games count
    toward

    league standings and tournaments.


    **Start** with `POST /v1/score`, which needs no token and stores nothing. To keep games, create a league with the admin

    token that `spades serve` printed, start a game in it, and post its rounds.


    **Words.** A *round* is one deal. Players sit in *seats*, clockwise. A *side* keeps a score, and seat `i` belongs

    to side `i mod sides`. Seats and sides count from 0, and rounds from 1.


    **Tokens** go in `Authorization: Bearer …`. A `viewer` reads a league, a `scorekeeper` also records its games, and an

    `organizer` runs it. A scoring link can score only one game, match or table. An `entrant` reads one tournament and acts

    for one entry. A `door` token checks entries in and marks them as paid. Anyone may read a public league.


    **If you don''t know whether a request arrived, send it again.** A round carries its `number`, so a repeat answers 200

    and counts once. For any other POST, send an `Idempotency-Key` header, and use the same key for the repeat.


    **To correct a game,** send its `version` in `If-Match`. If someone else has changed the game since you read it, the

    answer is 412 and nothing changes. You may do the same when you edit anything else that has a `version`.


    **To follow changes,** poll with the last answer''s `ETag` in `If-None-Match`. The answer is 304 until something changes.

    `GET /v1/leagues/{id}/changes` lists all that happens in a league, and can wait for the next change.


    **Errors** are `application/problem+json`, with a stable `code`, the facts that go with it, and a `detail` that says what

    to fix. The `Problem` schema lists every code. Unknown fields and query keys are refused. Answers may gain fields, so

    ignore those that you don''t know.

    '
  title: Spades API
  version: 0.1.0
servers:
- url: /
paths:
  /v1/score:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Scoresheet'
              example:
                mode: solo
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 500
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 50
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 41
                  bags: 1
                  place: 3
                  sets: 0
                  out: false
                - score: 30
                  bags: 0
                  place: 4
                  sets: 0
                  out: false
                - score: 50
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                - score: 50
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                next_round:
                  number: 2
                  dealer: 0
                  first_bidder: 1
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  - false
                  - false
                  bids: null
                  blind: null
                rounds:
                - number: 1
                  dealer: 3
                  bids:
                  - 4
                  - 3
                  - 0
                  - 5
                  tricks:
                  - 5
                  - 3
                  - 0
                  - 5
                  blind:
                  - false
                  - false
                  - false
                  - false
                  rulings: []
                  plays: null
                  trick_winners: null
                  bidding: underbid
                  tie_break: false
                  counted: true
                  sides:
                  - points: 41
                    score: 41
                    bags: 1
                    bags_taken: 1
                    lines:
                    - reason: bid_made
                      points: 40
                    - reason: bags
                      points: 1
                  - points: 30
                    score: 30
                    bags: 0
                    bags_taken: 0
                    lines:
                    - reason: bid_made
                      points: 30
                  - points: 50
                    score: 50
                    bags: 0
                    bags_taken: 0
                    lines:
                    - reason: nil_made
                      points: 50
                  - points: 50
                    score: 50
                    bags: 0
                    bags_taken: 0
                    lines:
                    - reason: bid_made
                      points: 50
        '400':
          $ref: '#/components/responses/Problem400'
        '409':
          description: '`last_round` lies beyond the round under way.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
            example:
              mode: solo
              rounds:
              - bids:
                - 4
                - 3
                - 0
                - 5
                tricks:
                - 5
                - 3
                - 0
                - 5
      security: []
      x-access:
        role: null
        scoring_links: false
        also: []
      operationId: scoreGame
      summary: Score a game
      description: 'Every round is checked as if it were being entered. Any after the end of the game come back as not counted.

        With a `last_round` or a `result`, the answer is that of a stored game with the same time call or result.

        To prove an app''s own scoring against this call, use the vectors at `/scoring-vectors.json`.


        **Access:** anyone, with no token.'
      tags:
      - scoring
  /v1/presets:
    get:
      security: []
      x-access:
        role: null
        scoring_links: false
        also: []
      operationId: listPresets
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresetPage'
              example:
                items:
                - name: five_bag
                  rules:
                    target_score: 500
                    losing_score: null
                    max_rounds: null
                    nil_bonus: 50
                    blind_nil_bonus: null
                    blind_deficit: 0
                    failed_nil_tricks: partner
                    bag_points: 1
                    bag_limit: 5
                    bag_penalty: 50
                    bags_carry_over: true
                    set_scoring: minus_bid
                    tricks_per_round: null
                    min_bid: null
                    max_bid: null
                    banned_bids: []
                    min_table_bid: null
                    min_rounds: null
                    special_bids: []
                    first_round_bids_itself: false
                    first_round_min_tricks: null
                    max_sets: null
                    max_consecutive_sets: null
                    penalties: []
                    boston_wins: false
                    spades_lead_any_time: false
                    top_trumps: []
                    removed_cards: []
                    bids_by_team: false
                    boston_points: null
                    set_at_double_bid: false
                    win_by: null
                    blind_nil_deficit: null
                    min_player_bid: null
                    exact_bids_banned: false
                    one_nil_per_team: false
                    failed_nil_is_set: false
                    notes: null
                - name: ten_bag
                  rules:
                    target_score: 500
                    losing_score: null
                    max_rounds: null
                    nil_bonus: 100
                    blind_nil_bonus: 200
                    blind_deficit: 100
                    failed_nil_tricks: bags
                    bag_points: 1
                    bag_limit: 10
                    bag_penalty: 100
                    bags_carry_over: true
                    set_scoring: minus_bid
                    tricks_per_round: null
                    min_bid: null
                    max_bid: null
                    banned_bids: []
                    min_table_bid: null
                    min_rounds: null
                    special_bids: []
                    first_round_bids_itself: false
                    first_round_min_tricks: null
                    max_sets: null
                    max_consecutive_sets: null
                    penalties: []
                    boston_wins: false
                    spades_lead_any_time: false
                    top_trumps: []
                    removed_cards: []
                    bids_by_team: false
                    boston_points: null
                    set_at_double_bid: false
                    win_by: null
                    blind_nil_deficit: null
                    min_player_bid: null
                    exact_bids_banned: false
                    one_nil_per_team: false
                    failed_nil_is_set: false
                    notes: null
                - name: team_bid
                  rules:
                    target_score: 350
                    losing_score: null
                    max_rounds: null
                    nil_bonus: null
                    blind_nil_bonus: null
                    blind_deficit: 0
                    failed_nil_tricks: partner
                    bag_points: 0
                    bag_limit: null
                    bag_penalty: 50
                    bags_carry_over: true
                    set_scoring: minus_bid
                    tricks_per_round: null
                    min_bid: 4
                    max_bid: null
                    banned_bids: []
                    min_table_bid: null
                    min_rounds: null
                    special_bids:
                    - min_bid: 10
                      max_bid: 13
                      made: 200
                      failed: -100
                      blind: false
                      per_trick: false
                    first_round_bids_itself: false
                    first_round_min_tricks: null
                    max_sets: 2
                    max_consecutive_sets: null
                    penalties: []
                    boston_wins: false
                    spades_lead_any_time: false
                    top_trumps: []
                    removed_cards: []
                    bids_by_team: false
                    boston_points: null
                    set_at_double_bid: false
                    win_by: null
                    blind_nil_deficit: null
                    min_player_bid: null
                    exact_bids_banned: false
                    one_nil_per_team: false
                    failed_nil_is_set: false
                    notes: null
                next_cursor: null
        '422':
          $ref: '#/components/responses/Problem422'
      summary: List the presets, each in full
      description: '**Access:** anyone, with no token.'
      tags:
      - scoring
  /v1/rules:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: &id002
                $ref: '#/components/schemas/RuleSheet'
              example:
                rules:
                  target_score: 350
                  losing_score: null
                  max_rounds: null
                  nil_bonus: null
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 0
                  bag_limit: null
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: 4
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids:
                  - min_bid: 10
                    max_bid: 13
                    made: 200
                    failed: -100
                    blind: false
                    per_trick: false
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: 2
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                sections:
                - heading: Winning
                  sentences:
                  - The game ends when a side has 350 points or more after a round.
                  - The highest score then wins.
                  - If the top score is shared, everyone plays another round until one side leads alone.
                  - A side that is set 2 times is out.
                  - A side that is out ends the game and is placed last, whatever the scores.
                - heading: Bidding
                  sentences:
                  - The deal moves one seat on each round. The player after the dealer bids first.
                  - A side must bid at least 4.
                - heading: Scoring
                  sentences:
                  - Making the bid scores 10 points for each trick bid.
                  - Falling short is a set, and loses 10 for each trick bid.
                  - A bid of 10 to 13 instead scores +200 if made, and -100 if not.
                  - Each trick over the bid is a bag, and scores nothing.
                - heading: Nil
                  sentences:
                  - There is no nil.
                text: 'Winning

                  - The game ends when a side has 350 points or more after a round.

                  - The highest score then wins.

                  - If the top score is shared, everyone plays another round until one side leads alone.

                  - A side that is set 2 times is out.

                  - A side that is out ends the game and is placed last, whatever the scores.


                  Bidding

                  - The deal moves one seat on each round. The player after the dealer bids first.

                  - A side must bid at least 4.


                  Scoring

                  - Making the bid scores 10 points for each trick bid.

                  - Falling short is a set, and loses 10 for each trick bid.

                  - A bid of 10 to 13 instead scores +200 if made, and -100 if not.

                  - Each trick over the bid is a bag, and scores nothing.


                  Nil

                  - There is no nil.'
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SheetRequest'
            example:
              rules:
                preset: team_bid
      security: []
      x-access:
        role: null
        scoring_links: false
        also: []
      operationId: describeRules
      summary: Check some house rules, and read them back in plain English
      description: '**Access:** anyone, with no token.'
      tags:
      - scoring
  /v1/referee/trick:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TrickWinner'
              example:
                winner: 3
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TrickRequest'
            example:
              cards:
              - AD
              - 6D
              - 4D
              - 2S
      security: []
      x-access:
        role: null
        scoring_links: false
        also: []
      operationId: judgeTrick
      summary: Say who wins a trick
      description: '**Access:** anyone, with no token.'
      tags:
      - scoring
  /v1/referee/legal-cards:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegalCards'
              example:
                cards:
                - 2H
                - 9H
        '400':
          $ref: '#/components/responses/Problem400'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LegalCardsRequest'
            example:
              hand:
              - 2H
              - 9H
              - AS
              trick:
              - KH
              spades_broken: false
      security: []
      x-access:
        role: null
        scoring_links: false
        also: []
      operationId: listLegalCards
      summary: Say which cards of a hand may be played
      description: '**Access:** anyone, with no token.'
      tags:
      - scoring
  /v1/leagues:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedLeague'
              example:
                id: 1
                name: Friday night
                public: false
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 50
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                tie_breaks:
                - points
                - win_rate
                - head_to_head
                - point_difference
                - points_for
                place_points:
                - 1
                time_zone: UTC
                created_at: '2026-10-30T19:30:00Z'
                deleted_at: null
                version: 152430917004418
                token: null
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '409':
          description: It repeats the creation of a league that has since been deleted.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLeague'
            example:
              name: Friday night
              rules:
                target_score: 300
      security:
      - token: []
      - {}
      x-access:
        role: admin
        scoring_links: false
        also: []
      operationId: createLeague
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Create a league
      description: 'Under open sign-up, each address may create 10 an hour, unless the host sets another rate. A repeat with
        the same

        `Idempotency-Key`, of at least 32 characters, answers with the same league and token while that token works.

        A league from a sign-up is capped and unlisted until the admin changes its hosting.


        **Access:** the admin, or anyone under open sign-up.'
      tags:
      - leagues
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: deleted
        description: List the deleted leagues that can still be restored. Only the admin may.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaguePage'
              example:
                items:
                - id: 1
                  name: Friday night
                  public: false
                  rules:
                    target_score: 300
                    losing_score: null
                    max_rounds: null
                    nil_bonus: 50
                    blind_nil_bonus: null
                    blind_deficit: 0
                    failed_nil_tricks: partner
                    bag_points: 1
                    bag_limit: 5
                    bag_penalty: 50
                    bags_carry_over: true
                    set_scoring: minus_bid
                    tricks_per_round: null
                    min_bid: null
                    max_bid: null
                    banned_bids: []
                    min_table_bid: null
                    min_rounds: null
                    special_bids: []
                    first_round_bids_itself: false
                    first_round_min_tricks: null
                    max_sets: null
                    max_consecutive_sets: null
                    penalties: []
                    boston_wins: false
                    spades_lead_any_time: false
                    top_trumps: []
                    removed_cards: []
                    bids_by_team: false
                    boston_points: null
                    set_at_double_bid: false
                    win_by: null
                    blind_nil_deficit: null
                    min_player_bid: null
                    exact_bids_banned: false
                    one_nil_per_team: false
                    failed_nil_is_set: false
                    notes: null
                  tie_breaks:
                  - points
                  - win_rate
                  - head_to_head
                  - point_difference
                  - points_for
                  place_points:
                  - 1
                  time_zone: UTC
                  created_at: '2026-10-30T19:30:00Z'
                  deleted_at: null
                  version: 152430917004418
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: null
        scoring_links: false
        also: []
      operationId: listLeagues
      summary: List leagues
      description: 'The admin sees all of them, a league''s token sees its own, and anyone else sees those that are public
        and listed.


        **Access:** anyone.'
      tags:
      - leagues
  /v1/leagues/{league_id}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: getLeague
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id001
                $ref: '#/components/schemas/League'
              example:
                id: 1
                name: Friday night
                public: false
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                tie_breaks:
                - points
                - win_rate
                - head_to_head
                - point_difference
                - points_for
                place_points:
                - 1
                time_zone: UTC
                created_at: '2026-10-30T19:30:00Z'
                deleted_at: null
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a league
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - leagues
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    patch:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id001
              example:
                id: 1
                name: Friday night
                public: false
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                tie_breaks:
                - points
                - win_rate
                - head_to_head
                - point_difference
                - points_for
                place_points:
                - 1
                time_zone: UTC
                created_at: '2026-10-30T19:30:00Z'
                deleted_at: null
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueChanges'
            example:
              rules:
                nil_bonus: 100
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: changeLeague
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      summary: Change a league
      description: 'Rules that are left out stay as they are. Games and tournaments that exist keep their own copy of the
        rules.


        **Access:** an organizer of the league.'
      tags:
      - leagues
    delete:
      parameters:
      - in: query
        name: confirm_name
        description: The league's name, to guard against a wrong id.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: true
      - in: query
        name: permanent
        description: Erase it now, for good. Only the admin and the token that it was created with may.
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: removeLeague
      summary: Delete a league
      description: 'It vanishes at once, and its tokens stop working. The admin can restore it for 30 days, and then it is
        erased.

        With `permanent`, it is erased now, even if it has been deleted already.


        **Access:** an organizer of the league.'
      tags:
      - leagues
  /v1/leagues/{league_id}/restore:
    post:
      security:
      - token: []
      x-access:
        role: admin
        scoring_links: false
        also: []
      operationId: restoreLeague
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id001
              example:
                id: 1
                name: Friday night
                public: false
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                tie_breaks:
                - points
                - win_rate
                - head_to_head
                - point_difference
                - points_for
                place_points:
                - 1
                time_zone: UTC
                created_at: '2026-10-30T19:30:00Z'
                deleted_at: null
                version: 152430917004418
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Restore a deleted league
      description: 'It comes back as it was, and its tokens work again.


        **Access:** the admin.'
      tags:
      - leagues
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/rules:
    get:
      parameters:
      - in: query
        name: card_play
        description: Also say who leads, what must be played and what wins a trick, even if that is as usual.
        schema:
          type: boolean
        required: false
      - in: query
        name: mode
        description: Say only what is true in this mode. By default, the sheet covers both.
        schema:
          type: string
          enum:
          - solo
          - partners
        required: false
      - in: query
        name: seats
        description: Say only what is true at a table of this size. By default, the sheet covers all.
        schema:
          type: integer
          minimum: 2
          maximum: 6
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id002
              example:
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                sections:
                - heading: Winning
                  sentences:
                  - The game ends when a side has 300 points or more after a round.
                  - The highest score then wins.
                  - If the top score is shared, everyone plays another round until one side leads alone.
                - heading: Bidding
                  sentences:
                  - The deal moves one seat on each round. The player after the dealer bids first.
                - heading: Scoring
                  sentences:
                  - Making the bid scores 10 points for each trick bid.
                  - Falling short is a set, and loses 10 for each trick bid.
                  - Each trick over the bid is a bag, and scores 1 point.
                  - Gathering 5 bags costs 50 points, and any spare bags carry over.
                - heading: Nil
                  sentences:
                  - 'A bid of 0 is nil: it wins 100 points for taking no trick, and loses as many otherwise.'
                  - A failed nil's tricks count toward the partner's bid, and for nothing if there is none.
                text: 'Winning

                  - The game ends when a side has 300 points or more after a round.

                  - The highest score then wins.

                  - If the top score is shared, everyone plays another round until one side leads alone.


                  Bidding

                  - The deal moves one seat on each round. The player after the dealer bids first.


                  Scoring

                  - Making the bid scores 10 points for each trick bid.

                  - Falling short is a set, and loses 10 for each trick bid.

                  - Each trick over the bid is a bag, and scores 1 point.

                  - Gathering 5 bags costs 50 points, and any spare bags carry over.


                  Nil

                  - A bid of 0 is nil: it wins 100 points for taking no trick, and loses as many otherwise.

                  - A failed nil''s tricks count toward the partner''s bid, and for nothing if there is none.'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: describeLeagueRules
      summary: Read a league's rules in plain English
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - leagues
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/hosted-leagues:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HostedLeaguePage'
              example:
                items:
                - id: 1
                  name: Friday night
                  public: false
                  signed_up: false
                  listed: true
                  capped: false
                  sizes:
                    players: 0
                    teams: 0
                    seasons: 0
                    divisions: 0
                    division_members: 0
                    games: 0
                    adjustments: 0
                    tournaments: 0
                    entries: 0
                    matches: 0
                    imports: 0
                    tokens: 0
                    events: 1
                  caps: {}
                  created_at: '2026-10-30T19:30:00Z'
                  last_activity_at: '2026-10-30T19:30:00Z'
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: admin
        scoring_links: false
        also: []
      operationId: listHostedLeagues
      summary: List leagues with their sizes and last activity
      description: '**Access:** any token.'
      tags:
      - leagues
  /v1/leagues/{league_id}/hosting:
    get:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: getHosting
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: &id003
                $ref: '#/components/schemas/HostedLeague'
              example:
                id: 1
                name: Friday night
                public: false
                signed_up: false
                listed: true
                capped: true
                sizes:
                  players: 0
                  teams: 0
                  seasons: 0
                  divisions: 0
                  division_members: 0
                  games: 0
                  adjustments: 0
                  tournaments: 0
                  entries: 0
                  matches: 0
                  imports: 0
                  tokens: 0
                  events: 2
                caps:
                  players: 2000
                  teams: 2000
                  seasons: 200
                  divisions: 500
                  division_members: 20000
                  games: 20000
                  adjustments: 5000
                  tournaments: 1000
                  entries: 20000
                  matches: 40000
                  imports: 2000
                  tokens: 20000
                  events: 500000
                created_at: '2026-10-30T19:30:00Z'
                last_activity_at: '2026-10-30T19:30:00Z'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a league's sizes and caps, and whether it is listed
      description: '**Access:** an organizer of the league.'
      tags:
      - leagues
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    patch:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id003
              example:
                id: 1
                name: Friday night
                public: false
                signed_up: false
                listed: true
                capped: true
                sizes:
                  players: 0
                  teams: 0
                  seasons: 0
                  divisions: 0
                  division_members: 0
                  games: 0
                  adjustments: 0
                  tournaments: 0
                  entries: 0
                  matches: 0
                  imports: 0
                  tokens: 0
                  events: 2
                caps:
                  players: 2000
                  teams: 2000
                  seasons: 200
                  divisions: 500
                  division_members: 20000
                  games: 20000
                  adjustments: 5000
                  tournaments: 1000
                  entries: 20000
                  matches: 40000
                  imports: 2000
                  tokens: 20000
                  events: 500000
                created_at: '2026-10-30T19:30:00Z'
                last_activity_at: '2026-10-30T19:30:00Z'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HostingChanges'
            example:
              listed: true
              capped: true
      security:
      - token: []
      x-access:
        role: admin
        scoring_links: false
        also: []
      operationId: changeHosting
      summary: List a league on the home page, or lift its caps
      description: '**Access:** the admin.'
      tags:
      - leagues
  /v1/me:
    get:
      security:
      - token: []
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: identifyToken
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Actor'
              example:
                role: admin
                token_id: null
                league_id: null
                game_id: null
                match_id: null
                tournament_id: null
                table: null
                entry_id: null
                league_card: false
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Learn what your token is for
      description: '**Access:** any token.'
      tags:
      - tokens
  /v1/leagues/{league_id}/tokens:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema: &id009
                $ref: '#/components/schemas/IssuedToken'
              example:
                id: 1
                league_id: 1
                name: The scorers' app
                role: scorekeeper
                game_id: null
                match_id: null
                tournament_id: null
                table: null
                entry_id: null
                league_card: false
                expired: false
                expires_at: null
                issued_by: null
                created_at: '2026-10-30T19:30:00Z'
                revoked_at: null
                last_used_at: null
                token: spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                url: http://127.0.0.1:8000/leagues/1#token=spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
            example:
              name: The scorers' app
              role: scorekeeper
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: issueToken
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Issue a token
      description: 'A token that expires can''t issue one that outlives it.


        **Access:** an organizer of the league.'
      tags:
      - tokens
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: include_revoked
        schema:
          type: boolean
        required: false
        description: List revoked ones too.
      - in: query
        name: issued_by
        description: Only those that the token with this id issued itself.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
              example:
                items:
                - id: 1
                  league_id: 1
                  name: The scorers' app
                  role: scorekeeper
                  game_id: null
                  match_id: null
                  tournament_id: null
                  table: null
                  entry_id: null
                  league_card: false
                  expired: false
                  expires_at: null
                  issued_by: null
                  created_at: '2026-10-30T19:30:00Z'
                  revoked_at: null
                  last_used_at: null
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: listTokens
      summary: List tokens and scoring links, without their secrets
      description: '**Access:** an organizer of the league.'
      tags:
      - tokens
  /v1/tokens/{token_id}:
    get:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: getToken
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Token'
              example:
                id: 1
                league_id: 1
                name: The scorers' app
                role: scorekeeper
                game_id: null
                match_id: null
                tournament_id: null
                table: null
                entry_id: null
                league_card: false
                expired: false
                expires_at: null
                issued_by: null
                created_at: '2026-10-30T19:30:00Z'
                revoked_at: null
                last_used_at: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a token, without its secret
      description: '**Access:** an organizer of the league.'
      tags:
      - tokens
    parameters:
    - in: path
      name: token_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    delete:
      parameters:
      - in: query
        name: with_issued
        description: Also revoke all that it issued, directly or through others, except your own token.
        schema:
          type: boolean
        required: false
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: It would leave the league with no organizer, or with only ones that expire, which only the admin may
            do.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: false
        also: []
      operationId: revokeToken
      summary: Revoke a token or a scoring link
      description: 'Any token or link can revoke itself: `GET /v1/me` gives its id. Otherwise, a scorekeeper can revoke only
        a link

        for a single game.


        **Access:** a scorekeeper or an organizer of the league, or that token itself.'
      tags:
      - tokens
  /v1/leagues/{league_id}/seasons:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id004
                $ref: '#/components/schemas/Season'
              example:
                id: 1
                league_id: 1
                name: Autumn
                current: true
                closed: false
                tie_breaks: null
                place_points: null
                finish_points: []
                attendance_points: 0
                best_nights: null
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`name_taken`: another season has this name. `external_id_taken`: two of the games to adopt have the
            same key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeason'
            example:
              name: Autumn
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: createSeason
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Start a season
      description: '**Access:** an organizer of the league.'
      tags:
      - seasons
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonPage'
              example:
                items:
                - id: 1
                  league_id: 1
                  name: Autumn 2026
                  current: true
                  closed: false
                  tie_breaks: null
                  place_points: null
                  finish_points:
                  - 10
                  - 6
                  - 3
                  attendance_points: 0
                  best_nights: 8
                  version: 152430917004418
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: listSeasons
      summary: List seasons
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - seasons
  /v1/seasons/{season_id}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: getSeason
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id004
              example:
                id: 1
                league_id: 1
                name: Autumn 2026
                current: true
                closed: false
                tie_breaks: null
                place_points: null
                finish_points:
                - 10
                - 6
                - 3
                attendance_points: 0
                best_nights: 8
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a season
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - seasons
    parameters:
    - in: path
      name: season_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    patch:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id004
              example:
                id: 1
                league_id: 1
                name: Autumn 2026
                current: true
                closed: false
                tie_breaks: null
                place_points: null
                finish_points:
                - 10
                - 6
                - 3
                attendance_points: 0
                best_nights: 8
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`name_taken`: another season has this name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeasonChanges'
            example:
              name: Autumn 2026
              finish_points:
              - 10
              - 6
              - 3
              best_nights: 8
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: changeSeason
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      summary: Rename, close or reopen a season, make it current, or set its points
      description: '**Access:** an organizer of the league.'
      tags:
      - seasons
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: removeSeason
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`in_use`: it has games or tournaments.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Remove a season that has no games
      description: '**Access:** an organizer of the league.'
      tags:
      - seasons
  /v1/leagues/{league_id}/players:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id005
                $ref: '#/components/schemas/Player'
              example:
                id: 1
                league_id: 1
                name: Ada
                retired: false
                erased: false
                external_id: null
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`name_taken`, `external_id_taken`: another player has it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            example:
              name: Ada
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: false
        also: []
      operationId: createPlayer
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Add a player
      description: '**Access:** a scorekeeper or an organizer of the league.'
      tags:
      - players
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: name
        description: Only the one with this name, ignoring case.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: name_starts_with
        description: Only those whose name starts with this, ignoring case.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: external_id
        description: Only the one with this key, or into whom its holder was merged.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: retired
        description: Only those who are retired, or only those who are not.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerPage'
              example:
                items:
                - id: 1
                  league_id: 1
                  name: Ada
                  retired: false
                  erased: false
                  external_id: null
                  version: 152430917004418
                - id: 2
                  league_id: 1
                  name: Ben
                  retired: false
                  erased: false
                  external_id: null
                  version: 152430917004418
                - id: 3
                  league_id: 1
                  name: Cy
                  retired: false
                  erased: false
                  external_id: null
                  version: 152430917004418
                - id: 4
                  league_id: 1
                  name: Dee
                  retired: false
                  erased: false
                  external_id: null
                  version: 152430917004418
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: listPlayers
      summary: List players
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - players
  /v1/leagues/{league_id}/former-names:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FormerNamePage'
              example:
                items:
                - name: D
                  player_id: 4
                  team_id: null
                  borne_by: 4
                  until_seq: 17
                - name: Adda
                  player_id: 1
                  team_id: null
                  borne_by: 5
                  until_seq: 18
                - name: Aecs
                  player_id: null
                  team_id: 1
                  borne_by: 6
                  until_seq: 26
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: listFormerNames
      summary: List the former names of renamed and merged players and teams
      description: '**Access:** an organizer of the league.'
      tags:
      - players
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/players/{player_id}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: getPlayer
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id005
              example:
                id: 1
                league_id: 1
                name: Ada
                retired: false
                erased: false
                external_id: null
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a player
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - players
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    patch:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id005
              example:
                id: 4
                league_id: 1
                name: Dee
                retired: false
                erased: false
                external_id: null
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`name_taken`, `external_id_taken`: another player has it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChanges'
            example:
              name: Dee
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: changePlayer
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      summary: Rename or retire a player
      description: '**Access:** an organizer of the league.'
      tags:
      - players
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: removePlayer
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`in_use`: they have games, a team, an entry or a place in a closed season.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Remove a player who has never played
      description: '**Access:** an organizer of the league.'
      tags:
      - players
  /v1/players/{player_id}/merge:
    post:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id005
              example:
                id: 1
                league_id: 1
                name: Ada
                retired: false
                erased: false
                external_id: null
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`not_duplicates`: the two share a game, team or tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Merge'
            example:
              duplicate_id: 5
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: mergePlayers
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Merge a duplicate into this player, keeping all games
      description: '**Access:** an organizer of the league.'
      tags:
      - players
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/players/{player_id}/erase:
    post:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: erasePlayer
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ErasedPlayer'
              example:
                id: 4
                league_id: 1
                name: Former player 4
                retired: false
                erased: true
                external_id: null
                version: 152430917004418
                days_in_backups: 30
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Erase a person's name for good, keeping their games
      description: '**Access:** an organizer of the league.'
      tags:
      - players
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/teams:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id006
                $ref: '#/components/schemas/Team'
              example:
                id: 1
                league_id: 1
                name: Aces
                code: ACE
                player_ids:
                - 1
                - 3
                retired: false
                external_id: null
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`name_taken`, `code_taken`, `external_id_taken`: another team has it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTeam'
            example:
              name: Aces
              code: ACE
              player_ids:
              - 1
              - 3
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: false
        also: []
      operationId: createTeam
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Add a team
      description: '**Access:** a scorekeeper or an organizer of the league.'
      tags:
      - teams
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: name
        description: Only the one with this name, ignoring case.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: name_starts_with
        description: Only those whose name starts with this, ignoring case.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: external_id
        description: Only the one with this key, or into whom its holder was merged.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: retired
        description: Only those who are retired, or only those who are not.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TeamPage'
              example:
                items:
                - id: 1
                  league_id: 1
                  name: Aces
                  code: ACE
                  player_ids:
                  - 1
                  - 3
                  retired: false
                  external_id: null
                  version: 152430917004418
                - id: 2
                  league_id: 1
                  name: Kings
                  code: null
                  player_ids:
                  - 2
                  - 4
                  retired: false
                  external_id: null
                  version: 152430917004418
                - id: 3
                  league_id: 1
                  name: Queens
                  code: null
                  player_ids: []
                  retired: false
                  external_id: null
                  version: 152430917004418
                - id: 4
                  league_id: 1
                  name: Jacks
                  code: null
                  player_ids: []
                  retired: false
                  external_id: null
                  version: 152430917004418
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: listTeams
      summary: List teams
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - teams
  /v1/teams/{team_id}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: getTeam
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id006
              example:
                id: 1
                league_id: 1
                name: Aces
                code: ACE
                player_ids:
                - 1
                - 3
                retired: false
                external_id: null
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a team
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - teams
    parameters:
    - in: path
      name: team_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    patch:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id006
              example:
                id: 2
                league_id: 1
                name: Kings
                code: null
                player_ids:
                - 2
                - 4
                retired: false
                external_id: null
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`name_taken`, `code_taken`, `external_id_taken`: another team has it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TeamChanges'
            example:
              player_ids:
              - 2
              - 4
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: changeTeam
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      summary: Rename or retire a team, or change its players
      description: 'Games already stored keep the players that they had.


        **Access:** an organizer of the league.'
      tags:
      - teams
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: removeTeam
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`in_use`: it has games, an entry or a place in a closed season.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Remove a team that has never played
      description: '**Access:** an organizer of the league.'
      tags:
      - teams
  /v1/teams/{team_id}/merge:
    post:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id006
              example:
                id: 1
                league_id: 1
                name: Aces
                code: ACE
                player_ids:
                - 1
                - 3
                retired: false
                external_id: null
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`not_duplicates`: the two share a game or a tournament.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Merge'
            example:
              duplicate_id: 6
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: mergeTeams
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Merge a duplicate into this team, keeping all games
      description: 'If this team has no code, or no players, it takes those of the duplicate.


        **Access:** an organizer of the league.'
      tags:
      - teams
    parameters:
    - in: path
      name: team_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/divisions:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id007
                $ref: '#/components/schemas/Division'
              example:
                id: 1
                league_id: 1
                season_id: 1
                name: North
                team_ids:
                - 1
                player_ids: []
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`name_taken`: another of the season''s divisions has this name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDivision'
            example:
              name: North
              season_id: 1
              team_ids:
              - 1
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: createDivision
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Add a division to a season
      description: '**Access:** an organizer of the league.'
      tags:
      - divisions
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      parameters:
      - in: query
        name: season_id
        description: By default the current season, or everything if there is none.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: all_seasons
        schema:
          type: boolean
        required: false
        description: Cover every season, and not just one.
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DivisionPage'
              example:
                items:
                - id: 1
                  league_id: 1
                  season_id: 1
                  name: North
                  team_ids:
                  - 1
                  - 2
                  player_ids:
                  - 1
                  version: 152430917004418
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: listDivisions
      summary: List a season's divisions
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - divisions
  /v1/divisions/{division_id}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: getDivision
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id007
              example:
                id: 1
                league_id: 1
                season_id: 1
                name: North
                team_ids:
                - 1
                - 2
                player_ids:
                - 1
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a division
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - divisions
    parameters:
    - in: path
      name: division_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    patch:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id007
              example:
                id: 1
                league_id: 1
                season_id: 1
                name: North
                team_ids:
                - 1
                - 2
                player_ids:
                - 1
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`name_taken`: another of the season''s divisions has this name.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DivisionChanges'
            example:
              team_ids:
              - 1
              - 2
              player_ids:
              - 1
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: changeDivision
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      summary: Rename a division, or set its members
      description: '**Access:** an organizer of the league.'
      tags:
      - divisions
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: removeDivision
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Remove a division, keeping its members in the league
      description: '**Access:** an organizer of the league.'
      tags:
      - divisions
  /v1/leagues/{league_id}/games:
    post:
      responses:
        '200':
          description: It was there already, and nothing has changed.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id008
                $ref: '#/components/schemas/Game'
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round:
                  number: 1
                  dealer: 3
                  first_bidder: 0
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds: []
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 1
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round:
                  number: 1
                  dealer: 3
                  first_bidder: 0
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds: []
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 1
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`external_id_taken`: a different game has this key. `retired`: a player has retired. `season_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              mode: partners
              sides:
              - team_id: 1
              - team_id: 2
                player_ids:
                - 2
                - 4
              season_id: 1
              external_id: '7'
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: false
        also: []
      operationId: createGame
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Start a game, or store a whole one
      description: 'With `rounds` or a `result`, all of it is stored or none. With an `external_id`, it is safe to repeat.


        **Access:** a scorekeeper or an organizer of the league.'
      tags:
      - games
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: player_id
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
        description: Only those of this player.
      - in: query
        name: team_id
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
        description: Only those of this team.
      - in: query
        name: season_id
        description: By default, every season.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: tournament_id
        description: Only the games of this tournament's matches.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - in_progress
          - tie_break
          - finished
          - void
        required: false
        description: Only those with this status.
      - in: query
        name: mode
        schema:
          type: string
          enum:
          - solo
          - partners
        required: false
        description: Only those in this mode.
      - in: query
        name: external_id
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
        description: Only those with this key of the sender's.
      - in: query
        name: played_from
        description: A time, or a day in UTC such as 2027-01-31.
        schema:
          type: string
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
        required: false
      - in: query
        name: played_to
        description: A time, or a day in UTC, which is included.
        schema:
          type: string
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
        required: false
      - in: query
        name: oldest_first
        schema:
          type: boolean
        required: false
        description: List the oldest first, and not the newest.
      - in: query
        name: changed_after
        description: Only games that have changed since this `seq`, in the order of their last change. Begin with 0.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      - in: query
        name: include
        description: More of each game. Repeat it for both. With `rounds`, a page has at most 100.
        schema:
          type: array
          minItems: 0
          maxItems: 2
          items:
            type: string
            enum:
            - rounds
            - rules
        required: false
        explode: true
        style: form
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
              example:
                items:
                - id: 1
                  league_id: 1
                  season_id: 1
                  tournament_id: null
                  match_id: null
                  external_id: '7'
                  ranked: true
                  played_at: '2026-10-30T19:30:00Z'
                  finished_at: '2026-10-30T19:30:00Z'
                  updated_at: '2026-10-30T19:30:00Z'
                  clock_ends_at: null
                  clock_paused_seconds_left: null
                  version: 15
                  mode: partners
                  status: finished
                  winner: 1
                  ended_by: final_scores
                  last_round: null
                  result:
                    final_scores:
                    - 181
                    - 305
                    forfeited: null
                    winner: null
                  forfeited: []
                  rounds_played: 0
                  sides:
                  - score: 181
                    bags: 0
                    place: 2
                    sets: 0
                    out: false
                    name: Kings
                    team_id: 2
                    player_ids:
                    - 2
                    - 4
                    player_names:
                    - Ben
                    - Dee
                    seats_known: true
                  - score: 305
                    bags: 0
                    place: 1
                    sets: 0
                    out: false
                    name: Aces
                    team_id: 1
                    player_ids:
                    - 1
                    - 3
                    player_names:
                    - Ada
                    - Cy
                    seats_known: false
                  seats: 4
                  first_dealer: 3
                  rules: null
                  rounds: null
                  next_round: null
                next_cursor: null
                next_after: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '410':
          description: '`history_lost`: a restore has undone `changed_after`. Begin again from 0.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: listGames
      summary: List games, the latest played first
      description: 'With `changed_after`, it lists those whose answer has changed since, void ones too, and the last page
        gives

        `next_after`. A game that is removed for good is told by the event `game.removed`.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - games
  /v1/games/{game_id}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: getGame
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 140
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 81
                  bags: 1
                  place: 2
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round:
                  number: 2
                  dealer: 0
                  first_bidder: 1
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds:
                - number: 1
                  dealer: 3
                  bids:
                  - 4
                  - 3
                  - 0
                  - 5
                  tricks:
                  - 4
                  - 3
                  - 0
                  - 6
                  blind:
                  - false
                  - false
                  - false
                  - false
                  rulings: []
                  plays: null
                  trick_winners: null
                  bidding: underbid
                  tie_break: false
                  counted: true
                  sides:
                  - points: 140
                    score: 140
                    bags: 0
                    bags_taken: 0
                    lines:
                    - reason: bid_made
                      points: 40
                    - reason: nil_made
                      points: 100
                  - points: 81
                    score: 81
                    bags: 1
                    bags_taken: 1
                    lines:
                    - reason: bid_made
                      points: 80
                    - reason: bags
                      points: 1
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 6
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a game
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or a scoring link that reaches it, or an entrant of its tournament.'
      tags:
      - games
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    patch:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                next_round:
                  number: 1
                  dealer: 3
                  first_bidder: 0
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds: []
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 12
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`set_by_tournament`, `season_closed`, `external_id_taken`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameChanges'
            example:
              sides:
              - team_id: 2
                player_ids:
                - 2
                - 4
              - team_id: 1
              season_id: 1
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: false
        also: []
      operationId: changeGame
      summary: Correct who played a game, when, or under which rules
      description: '**Access:** a scorekeeper or an organizer of the league.'
      tags:
      - games
    delete:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: void
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                next_round: null
                rounds: []
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 13
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`would_void_matches`: later matches of a tournament have been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: false
        also: []
      operationId: voidGame
      summary: Void a game
      description: 'It leaves the standings, and can still be read and restored.


        **Access:** a scorekeeper or an organizer of the league.'
      tags:
      - games
  /v1/games/{game_id}/restore:
    post:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                next_round:
                  number: 1
                  dealer: 3
                  first_bidder: 0
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds: []
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 14
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`game_replaced`: its match has moved on without it. `would_void_matches`: later matches of a tournament
            have been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: false
        also: []
      operationId: restoreGame
      summary: Restore a voided game
      description: '**Access:** a scorekeeper or an organizer of the league.'
      tags:
      - games
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/games/{game_id}/remove:
    post:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`game_not_void`. `in_use`: it belongs to a tournament''s match.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: removeGame
      summary: Remove a void game for good
      description: 'Its `external_id` is free again. The event log keeps its history.


        **Access:** an organizer of the league.'
      tags:
      - games
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/games/{game_id}/start:
    delete:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: void
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: true
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Jacks
                  team_id: 4
                  player_ids: []
                  player_names: []
                  seats_known: false
                next_round: null
                rounds: []
                id: 3
                league_id: 1
                season_id: 1
                tournament_id: 1
                match_id: 3
                external_id: null
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 2
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`not_of_a_match`, `game_has_scores`. `would_void_matches`: later matches of a tournament have been
            called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: takeBackStart
      summary: Take back the start of a match's game
      description: 'It must have no rounds and no result. It is voided, and starting again makes a new game with a new clock.


        **Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant whose own
        it is.'
      tags:
      - games
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/games/{game_id}/rounds:
    post:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: It was there already, and nothing has changed.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 141
                  bags: 1
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 80
                  bags: 0
                  place: 2
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round:
                  number: 2
                  dealer: 0
                  first_bidder: 1
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds:
                - number: 1
                  dealer: 3
                  bids:
                  - 4
                  - 3
                  - 0
                  - 5
                  tricks:
                  - 5
                  - 3
                  - 0
                  - 5
                  blind:
                  - false
                  - false
                  - false
                  - false
                  rulings: []
                  plays: null
                  trick_winners: null
                  bidding: underbid
                  tie_break: false
                  counted: true
                  sides:
                  - points: 141
                    score: 141
                    bags: 1
                    bags_taken: 1
                    lines:
                    - reason: bid_made
                      points: 40
                    - reason: nil_made
                      points: 100
                    - reason: bags
                      points: 1
                  - points: 80
                    score: 80
                    bags: 0
                    bags_taken: 0
                    lines:
                    - reason: bid_made
                      points: 80
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 4
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 141
                  bags: 1
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 80
                  bags: 0
                  place: 2
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round:
                  number: 2
                  dealer: 0
                  first_bidder: 1
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds:
                - number: 1
                  dealer: 3
                  bids:
                  - 4
                  - 3
                  - 0
                  - 5
                  tricks:
                  - 5
                  - 3
                  - 0
                  - 5
                  blind:
                  - false
                  - false
                  - false
                  - false
                  rulings: []
                  plays: null
                  trick_winners: null
                  bidding: underbid
                  tie_break: false
                  counted: true
                  sides:
                  - points: 141
                    score: 141
                    bags: 1
                    bags_taken: 1
                    lines:
                    - reason: bid_made
                      points: 40
                    - reason: nil_made
                      points: 100
                    - reason: bags
                      points: 1
                  - points: 80
                    score: 80
                    bags: 0
                    bags_taken: 0
                    lines:
                    - reason: bid_made
                      points: 80
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 4
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`round_differs`, with the `stored_round`; `round_gap`; `game_finished`; `round_taken_back`, unless
            `If-Match` is current. `game_void`: restore it first. `would_void_matches`: later matches of a tournament have
            been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: round_differs
                detail: Round 1 is already recorded, differently. If yours is right, send it as a correction with PUT.
                stored_round:
                  number: 1
                  dealer: 3
                  bids:
                  - 4
                  - 3
                  - 0
                  - 5
                  tricks:
                  - 5
                  - 3
                  - 0
                  - 5
                  blind:
                  - false
                  - false
                  - false
                  - false
                  rulings: []
                  plays: null
                  trick_winners: null
                  bidding: underbid
                  tie_break: false
                  counted: true
                  sides:
                  - points: 141
                    score: 141
                    bags: 1
                    bags_taken: 1
                    lines:
                    - reason: bid_made
                      points: 40
                    - reason: nil_made
                      points: 100
                    - reason: bags
                      points: 1
                  - points: 80
                    score: 80
                    bags: 0
                    bags_taken: 0
                    lines:
                    - reason: bid_made
                      points: 80
                given: 1
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
            example:
              bids:
              - 4
              - 3
              - 0
              - 5
              tricks:
              - 5
              - 3
              - 0
              - 5
              number: 1
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: recordRound
      summary: Record the next round
      description: 'Safe to repeat: a round already recorded with the same content answers 200, and counts once. If its bids
        were

        posted beforehand, the tricks alone are enough.


        **Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant whose own
        it is.'
      tags:
      - games
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    put:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 140
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 81
                  bags: 1
                  place: 2
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round:
                  number: 2
                  dealer: 0
                  first_bidder: 1
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds:
                - number: 1
                  dealer: 3
                  bids:
                  - 4
                  - 3
                  - 0
                  - 5
                  tricks:
                  - 4
                  - 3
                  - 0
                  - 6
                  blind:
                  - false
                  - false
                  - false
                  - false
                  rulings: []
                  plays: null
                  trick_winners: null
                  bidding: underbid
                  tie_break: false
                  counted: true
                  sides:
                  - points: 140
                    score: 140
                    bags: 0
                    bags_taken: 0
                    lines:
                    - reason: bid_made
                      points: 40
                    - reason: nil_made
                      points: 100
                  - points: 81
                    score: 81
                    bags: 1
                    bags_taken: 1
                    lines:
                    - reason: bid_made
                      points: 80
                    - reason: bags
                      points: 1
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 6
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`game_void`: restore it first. `would_void_matches`: later matches of a tournament have been called
            or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AllRounds'
            example:
              rounds:
              - bids:
                - 4
                - 3
                - 0
                - 5
                tricks:
                - 4
                - 3
                - 0
                - 6
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: replaceRounds
      summary: Replace all of a game's rounds
      description: 'For a game that was edited offline. All are stored or none. It needs `If-Match`, unless the rounds are
        those that

        are stored, so it is safe to repeat. A time call or a result stays. Rounds after the game''s end are not counted.


        **Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant whose own
        it is.'
      tags:
      - games
  /v1/games/{game_id}/rounds/{number}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: getRound
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScoredRound'
              example:
                number: 1
                dealer: 3
                bids:
                - 4
                - 3
                - 0
                - 5
                tricks:
                - 4
                - 3
                - 0
                - 6
                blind:
                - false
                - false
                - false
                - false
                rulings: []
                plays: null
                trick_winners: null
                bidding: underbid
                tie_break: false
                counted: true
                sides:
                - points: 140
                  score: 140
                  bags: 0
                  bags_taken: 0
                  lines:
                  - reason: bid_made
                    points: 40
                  - reason: nil_made
                    points: 100
                - points: 81
                  score: 81
                  bags: 1
                  bags_taken: 1
                  lines:
                  - reason: bid_made
                    points: 80
                  - reason: bags
                    points: 1
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read one round, with the winner of each trick if its cards were recorded
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or a scoring link that reaches it, or an entrant of its tournament.'
      tags:
      - games
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
      description: The round's number, from 1.
    put:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 140
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 81
                  bags: 1
                  place: 2
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round:
                  number: 2
                  dealer: 0
                  first_bidder: 1
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds:
                - number: 1
                  dealer: 3
                  bids:
                  - 4
                  - 3
                  - 0
                  - 5
                  tricks:
                  - 4
                  - 4
                  - 0
                  - 5
                  blind:
                  - false
                  - false
                  - false
                  - false
                  rulings: []
                  plays: null
                  trick_winners: null
                  bidding: underbid
                  tie_break: false
                  counted: true
                  sides:
                  - points: 140
                    score: 140
                    bags: 0
                    bags_taken: 0
                    lines:
                    - reason: bid_made
                      points: 40
                    - reason: nil_made
                      points: 100
                  - points: 81
                    score: 81
                    bags: 1
                    bags_taken: 1
                    lines:
                    - reason: bid_made
                      points: 80
                    - reason: bags
                      points: 1
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 5
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`game_void`: restore it first. `would_void_matches`: later matches of a tournament have been called
            or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Round'
            example:
              bids:
              - 4
              - 3
              - 0
              - 5
              tricks:
              - 4
              - 4
              - 0
              - 5
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: correctRound
      summary: Correct any round
      description: 'The game is replayed. If it now ends sooner, later rounds stay on the sheet, not counted. If it no longer
        ends,

        it reopens.


        **Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant whose own
        it is.'
      tags:
      - games
    delete:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round:
                  number: 1
                  dealer: 3
                  first_bidder: 0
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds: []
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 9
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`not_last_round`. `game_void`: restore it first. `would_void_matches`: later matches of a tournament
            have been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: takeBackRound
      summary: Take back the last round
      description: '**Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant
        whose own it is.'
      tags:
      - games
  /v1/games/{game_id}/bids:
    put:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round:
                  number: 1
                  dealer: 3
                  first_bidder: 0
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids:
                  - 4
                  - 3
                  - 0
                  - 5
                  blind:
                  - false
                  - false
                  - false
                  - false
                rounds: []
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 2
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`round_differs`, `round_gap`, `game_finished`, `game_void`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Bids'
            example:
              number: 1
              bids:
              - 4
              - 3
              - 0
              - 5
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: placeBids
      summary: Post the bids of the round under way
      description: 'They are checked at once, and shown under `next_round`.


        **Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant whose own
        it is.'
      tags:
      - games
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    delete:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round:
                  number: 1
                  dealer: 3
                  first_bidder: 0
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds: []
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 3
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`game_void`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: withdrawBids
      summary: Withdraw the bids of the round under way, as after a misdeal
      description: '**Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant
        whose own it is.'
      tags:
      - games
  /v1/games/{game_id}/time-call:
    post:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: finished
                winner: 0
                ended_by: time
                last_round: 1
                sides:
                - score: 140
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 81
                  bags: 1
                  place: 2
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round: null
                rounds:
                - number: 1
                  dealer: 3
                  bids:
                  - 4
                  - 3
                  - 0
                  - 5
                  tricks:
                  - 4
                  - 3
                  - 0
                  - 6
                  blind:
                  - false
                  - false
                  - false
                  - false
                  rulings: []
                  plays: null
                  trick_winners: null
                  bidding: underbid
                  tie_break: false
                  counted: true
                  sides:
                  - points: 140
                    score: 140
                    bags: 0
                    bags_taken: 0
                    lines:
                    - reason: bid_made
                      points: 40
                    - reason: nil_made
                      points: 100
                  - points: 81
                    score: 81
                    bags: 1
                    bags_taken: 1
                    lines:
                    - reason: bid_made
                      points: 80
                    - reason: bags
                      points: 1
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: '2026-10-30T19:30:00Z'
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 7
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`wrong_last_round`, `game_finished`. `game_void`: restore it first. `would_void_matches`: later matches
            of a tournament have been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TimeCall'
            example:
              last_round: 1
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: callTime
      summary: Call time
      description: 'The game ends after the named round. If the top score is then shared, tie-break rounds follow.


        **Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant whose own
        it is.'
      tags:
      - games
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    delete:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 140
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 81
                  bags: 1
                  place: 2
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round:
                  number: 2
                  dealer: 0
                  first_bidder: 1
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds:
                - number: 1
                  dealer: 3
                  bids:
                  - 4
                  - 3
                  - 0
                  - 5
                  tricks:
                  - 4
                  - 3
                  - 0
                  - 6
                  blind:
                  - false
                  - false
                  - false
                  - false
                  rulings: []
                  plays: null
                  trick_winners: null
                  bidding: underbid
                  tie_break: false
                  counted: true
                  sides:
                  - points: 140
                    score: 140
                    bags: 0
                    bags_taken: 0
                    lines:
                    - reason: bid_made
                      points: 40
                    - reason: nil_made
                      points: 100
                  - points: 81
                    score: 81
                    bags: 1
                    bags_taken: 1
                    lines:
                    - reason: bid_made
                      points: 80
                    - reason: bags
                      points: 1
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 8
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`game_void`: restore it first. `would_void_matches`: later matches of a tournament have been called
            or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: withdrawTimeCall
      summary: Withdraw a time call
      description: '**Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant
        whose own it is.'
      tags:
      - games
  /v1/games/{game_id}/result:
    put:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: finished
                winner: 0
                ended_by: final_scores
                last_round: null
                sides:
                - score: 305
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 181
                  bags: 0
                  place: 2
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round: null
                rounds: []
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: '2026-10-30T19:30:00Z'
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result:
                  final_scores:
                  - 305
                  - 181
                  forfeited: null
                  winner: null
                forfeited: []
                blind_on_offer: false
                version: 10
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`game_void`: restore it first. `would_void_matches`: later matches of a tournament have been called
            or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewResult'
            example:
              final_scores:
              - 305
              - 181
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: setResult
      summary: End a game with final scores, forfeits or a named winner
      description: 'Recorded rounds stay on the sheet. `If-Match` is needed if the game had finished already.


        **Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant whose own
        it is.'
      tags:
      - games
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    delete:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: false
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Kings
                  team_id: 2
                  player_ids:
                  - 2
                  - 4
                  player_names:
                  - Ben
                  - Dee
                  seats_known: true
                next_round:
                  number: 1
                  dealer: 3
                  first_bidder: 0
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds: []
                id: 1
                league_id: 1
                season_id: 1
                tournament_id: null
                match_id: null
                external_id: '7'
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 11
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`game_void`: restore it first. `would_void_matches`: later matches of a tournament have been called
            or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: removeResult
      summary: Remove a result, so that the rounds decide again
      description: '**Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant
        whose own it is.'
      tags:
      - games
  /v1/games/{game_id}/rules:
    get:
      parameters:
      - in: query
        name: card_play
        description: Also say who leads, what must be played and what wins a trick, even if that is as usual.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id002
              example:
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                sections:
                - heading: Winning
                  sentences:
                  - The game ends when a team has 300 points or more after a round.
                  - The highest score then wins.
                  - If the top score is shared, everyone plays another round until one team leads alone.
                - heading: Bidding
                  sentences:
                  - The deal moves one seat on each round. The player after the dealer bids first.
                - heading: Scoring
                  sentences:
                  - Making the bid scores 10 points for each trick bid.
                  - Falling short is a set, and loses 10 for each trick bid.
                  - Each trick over the bid is a bag, and scores 1 point.
                  - Gathering 5 bags costs 50 points, and any spare bags carry over.
                - heading: Nil
                  sentences:
                  - 'A bid of 0 is nil: it wins 100 points for taking no trick, and loses as many otherwise.'
                  - A failed nil's tricks count toward the partner's bid, and for nothing if both bid nil.
                text: 'Winning

                  - The game ends when a team has 300 points or more after a round.

                  - The highest score then wins.

                  - If the top score is shared, everyone plays another round until one team leads alone.


                  Bidding

                  - The deal moves one seat on each round. The player after the dealer bids first.


                  Scoring

                  - Making the bid scores 10 points for each trick bid.

                  - Falling short is a set, and loses 10 for each trick bid.

                  - Each trick over the bid is a bag, and scores 1 point.

                  - Gathering 5 bags costs 50 points, and any spare bags carry over.


                  Nil

                  - A bid of 0 is nil: it wins 100 points for taking no trick, and loses as many otherwise.

                  - A failed nil''s tricks count toward the partner''s bid, and for nothing if both bid nil.'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: describeGameRules
      summary: Read a game's rules in plain English
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or a scoring link that reaches it, or an entrant of its tournament.'
      tags:
      - games
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/games/{game_id}/scoring-links:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema: *id009
              example:
                id: 2
                league_id: 1
                name: The second phone
                role: scoring_link
                game_id: 1
                match_id: null
                tournament_id: null
                table: null
                entry_id: null
                league_card: false
                expired: false
                expires_at: null
                issued_by: null
                created_at: '2026-10-30T19:30:00Z'
                revoked_at: null
                last_used_at: null
                token: spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                url: http://127.0.0.1:8000/pad#token=spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLink'
            example:
              name: The second phone
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: false
        also: []
      operationId: issueGameLink
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Issue a scoring link for one game, so that a second phone can join
      description: 'For a tournament''s game, only an organizer can.


        **Access:** a scorekeeper or an organizer of the league.'
      tags:
      - games
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/games/{game_id}/held-rounds:
    post:
      responses:
        '200':
          description: It was there already, and nothing has changed.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema: &id010
                $ref: '#/components/schemas/HeldRound'
              example:
                id: 1
                game_id: 4
                number: 2
                bids:
                - 6
                - 6
                - null
                - null
                tricks:
                - 6
                - 7
                - null
                - null
                blind:
                - false
                - false
                - null
                - null
                rulings: []
                status: waiting
                created_at: '2026-10-30T19:30:00Z'
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema: *id010
              example:
                id: 1
                game_id: 4
                number: 2
                bids:
                - 6
                - 6
                - null
                - null
                tricks:
                - 6
                - 7
                - null
                - null
                blind:
                - false
                - false
                - null
                - null
                rulings: []
                status: waiting
                created_at: '2026-10-30T19:30:00Z'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`not_ended_on_time`, `round_recorded`, `too_many_held`, `game_void`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
            example:
              bids:
              - 6
              - 6
              tricks:
              - 6
              - 7
              number: 2
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: holdRound
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Hand the organizer a round that came after time was called
      description: 'Safe to repeat. The game stays as it is unless an organizer counts the round.


        **Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant whose own
        it is.'
      tags:
      - held-rounds
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/held-rounds:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: game_id
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
        description: Only those of this game.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeldRoundPage'
              example:
                items:
                - id: 1
                  game_id: 4
                  number: 2
                  bids:
                  - 6
                  - 6
                  - null
                  - null
                  tricks:
                  - 6
                  - 7
                  - null
                  - null
                  blind:
                  - false
                  - false
                  - null
                  - null
                  rulings: []
                  status: waiting
                  created_at: '2026-10-30T19:30:00Z'
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: false
        also: []
      operationId: listHeldRounds
      summary: List the held rounds that are waiting for an organizer
      description: '**Access:** a scorekeeper or an organizer of the league.'
      tags:
      - held-rounds
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/held-rounds/{held_round_id}:
    get:
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: false
        also: []
      operationId: getHeldRound
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id010
              example:
                id: 1
                game_id: 4
                number: 2
                bids:
                - 6
                - 6
                - null
                - null
                tricks:
                - 6
                - 7
                - null
                - null
                blind:
                - false
                - false
                - null
                - null
                rulings: []
                status: waiting
                created_at: '2026-10-30T19:30:00Z'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a held round
      description: '**Access:** a scorekeeper or an organizer of the league.'
      tags:
      - held-rounds
    parameters:
    - in: path
      name: held_round_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: dismissHeldRound
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id010
              example:
                id: 1
                game_id: 4
                number: 2
                bids:
                - 6
                - 6
                - null
                - null
                tricks:
                - 6
                - 7
                - null
                - null
                blind:
                - false
                - false
                - null
                - null
                rulings: []
                status: dismissed
                created_at: '2026-10-30T19:30:00Z'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`round_counted`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Dismiss a held round
      description: 'It leaves the list, and can still be read and counted.


        **Access:** an organizer of the league.'
      tags:
      - held-rounds
  /v1/held-rounds/{held_round_id}/count:
    post:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id010
              example:
                id: 1
                game_id: 4
                number: 2
                bids:
                - 6
                - 6
                - null
                - null
                tricks:
                - 6
                - 7
                - null
                - null
                blind:
                - false
                - false
                - null
                - null
                rulings: []
                status: counted
                created_at: '2026-10-30T19:30:00Z'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`earlier_round_missing`, `round_recorded`, `game_finished`. `game_void`: restore it first. `would_void_matches`:
            later matches of a tournament have been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '428':
          $ref: '#/components/responses/Problem428'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: countHeldRound
      summary: Count a held round
      description: 'It is recorded, and the time call moves to its end. `If-Match`, if sent, is the game''s version.


        **Access:** an organizer of the league.'
      tags:
      - held-rounds
    parameters:
    - in: path
      name: held_round_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/standings:
    get:
      parameters:
      - in: query
        name: from
        description: Count only from this day on, in the league's time zone.
        schema:
          type: string
          format: date
        required: false
      - in: query
        name: to
        description: Count only up to the end of this day, in the league's time zone.
        schema:
          type: string
          format: date
        required: false
      - in: query
        name: min_games
        description: Leave out those who have played fewer games than this.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000
        required: false
      - in: query
        name: season_id
        description: By default the current season, or everything if there is none.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: all_seasons
        schema:
          type: boolean
        required: false
        description: Cover every season, and not just one.
      - in: query
        name: by
        description: Players, unless given.
        schema:
          type: string
          enum:
          - players
          - teams
        required: false
      - in: query
        name: division
        description: Rank only the members of these divisions, on all their games. May be repeated.
        schema:
          type: array
          minItems: 0
          maxItems: 50
          items:
            type: string
            minLength: 1
            maxLength: 100
        required: false
        explode: true
        style: form
      - in: query
        name: mode
        description: Count only games of this mode.
        schema:
          type: string
          enum:
          - solo
          - partners
        required: false
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingPage'
              example:
                items:
                - rank: 1
                  id: 1
                  name: Aces
                  played: 1
                  wins: 1
                  losses: 0
                  forfeits: 0
                  win_rate: 1.0
                  points: 1
                  points_for: 305
                  points_against: 181
                  point_difference: 124
                  average_place: 1.0
                  decided_by: points
                  adjustment: 0
                  points_per_game: 1.0
                  head_to_head: null
                  head_to_head_difference: null
                - rank: 2
                  id: 2
                  name: Kings
                  played: 1
                  wins: 0
                  losses: 1
                  forfeits: 0
                  win_rate: 0.0
                  points: 0
                  points_for: 181
                  points_against: 305
                  point_difference: -124
                  average_place: 2.0
                  decided_by: played
                  adjustment: 0
                  points_per_game: 0.0
                  head_to_head: null
                  head_to_head_difference: null
                - rank: 3
                  id: 4
                  name: Jacks
                  played: 0
                  wins: 0
                  losses: 0
                  forfeits: 0
                  win_rate: 0.0
                  points: 0
                  points_for: 0
                  points_against: 0
                  point_difference: 0
                  average_place: null
                  decided_by: null
                  adjustment: 0
                  points_per_game: 0.0
                  head_to_head: null
                  head_to_head_difference: null
                - rank: 3
                  id: 3
                  name: Queens
                  played: 0
                  wins: 0
                  losses: 0
                  forfeits: 0
                  win_rate: 0.0
                  points: 0
                  points_for: 0
                  points_against: 0
                  point_difference: 0
                  average_place: null
                  decided_by: null
                  adjustment: 0
                  points_per_game: 0.0
                  head_to_head: null
                  head_to_head_difference: null
                next_cursor: null
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: getStandings
      summary: Read the standings
      description: 'Only finished, ranked games count. Rows that are level on all of the league''s `tie_breaks` share a rank.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - standings
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/adjustments:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema: &id011
                $ref: '#/components/schemas/Adjustment'
              example:
                id: 1
                league_id: 1
                season_id: 1
                player_id: null
                team_id: 2
                points: -1
                reason: Late
                created_at: '2026-10-30T19:30:00Z'
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`season_closed`, unless `season_id` names it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAdjustment'
            example:
              team_id: 2
              season_id: 1
              points: -1
              reason: Late
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: adjustPoints
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Give or take away table points
      description: '**Access:** an organizer of the league.'
      tags:
      - standings
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdjustmentPage'
              example:
                items:
                - id: 1
                  league_id: 1
                  season_id: 1
                  player_id: null
                  team_id: 2
                  points: -1
                  reason: Late
                  created_at: '2026-10-30T19:30:00Z'
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: listAdjustments
      summary: List points adjustments
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - standings
  /v1/adjustments/{adjustment_id}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: getAdjustment
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id011
              example:
                id: 1
                league_id: 1
                season_id: 1
                player_id: null
                team_id: 2
                points: -1
                reason: Late
                created_at: '2026-10-30T19:30:00Z'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a points adjustment
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - standings
    parameters:
    - in: path
      name: adjustment_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: removeAdjustment
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Remove a points adjustment
      description: '**Access:** an organizer of the league.'
      tags:
      - standings
  /v1/seasons/{season_id}/points:
    get:
      parameters:
      - in: query
        name: by
        description: Players, unless given.
        schema:
          type: string
          enum:
          - players
          - teams
        required: false
      - in: query
        name: division
        description: Rank only the members of these divisions. May be repeated.
        schema:
          type: array
          minItems: 0
          maxItems: 50
          items:
            type: string
            minLength: 1
            maxLength: 100
        required: false
        explode: true
        style: form
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonPoints'
              example:
                items: []
                next_cursor: null
                tournaments: []
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: getSeasonPoints
      summary: Read a season's points
      description: 'Each finished, ranked tournament of the season is a night. Whoever played in it takes the season''s

        `attendance_points`, and its `finish_points` for their final place. A team''s finish counts for those who played for

        it on that night. Rows that are level on points share a rank.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - season points
    parameters:
    - in: path
      name: season_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/players/{player_id}/statistics:
    get:
      parameters:
      - in: query
        name: season_id
        description: By default, every season.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: mode
        description: Count only games of this mode.
        schema:
          type: string
          enum:
          - solo
          - partners
        required: false
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id012
                $ref: '#/components/schemas/Statistics'
              example:
                rounds: 0
                contracts_made: 0
                sets: 0
                nils_tried: 0
                nils_made: 0
                bags: 0
                bag_penalties: 0
                id: 1
                name: Ada
                season_id: 1
                played: 1
                wins: 1
                losses: 0
                forfeits: 0
                win_rate: 1.0
                points_for: 305
                points_against: 181
                average_place: 1.0
                contract_rate: null
                nil_rate: null
                bags_per_round: null
                streaks:
                  current: 1
                  longest_winning: 1
                  longest_losing: 0
                partners:
                - id: 3
                  name: Cy
                  played: 1
                  wins: 1
                  losses: 0
                opponents:
                - id: 2
                  name: Ben
                  played: 1
                  wins: 1
                  losses: 0
                - id: 4
                  name: Dee
                  played: 1
                  wins: 1
                  losses: 0
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: getPlayerStatistics
      summary: Read a player's statistics
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - statistics
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/teams/{team_id}/statistics:
    get:
      parameters:
      - in: query
        name: season_id
        description: By default, every season.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: mode
        description: Count only games of this mode.
        schema:
          type: string
          enum:
          - solo
          - partners
        required: false
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id012
              example:
                rounds: 0
                contracts_made: 0
                sets: 0
                nils_tried: 0
                nils_made: 0
                bags: 0
                bag_penalties: 0
                id: 1
                name: Aces
                season_id: 1
                played: 1
                wins: 1
                losses: 0
                forfeits: 0
                win_rate: 1.0
                points_for: 305
                points_against: 181
                average_place: 1.0
                contract_rate: null
                nil_rate: null
                bags_per_round: null
                streaks:
                  current: 1
                  longest_winning: 1
                  longest_losing: 0
                partners: []
                opponents:
                - id: 2
                  name: Kings
                  played: 1
                  wins: 1
                  losses: 0
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: getTeamStatistics
      summary: Read a team's statistics
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - statistics
    parameters:
    - in: path
      name: team_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/ratings:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: by
        description: Players, unless given.
        schema:
          type: string
          enum:
          - players
          - teams
        required: false
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingPage'
              example:
                items:
                - rank: 1
                  id: 1
                  name: Aces
                  games: 1
                  rating: 3.437685252509457
                  mu: 27.635389493140497
                  sigma: 8.06590141354368
                - rank: 2
                  id: 2
                  name: Kings
                  games: 1
                  rating: -1.8330937337715376
                  mu: 22.364610506859503
                  sigma: 8.06590141354368
                next_cursor: null
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: listRatings
      summary: List skill ratings, best first
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - ratings
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/players/{player_id}/ratings:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id013
                $ref: '#/components/schemas/RatingStepPage'
              example:
                items:
                - game_id: 1
                  played_at: '2026-10-30T19:30:00Z'
                  games: 1
                  rating: 2.4304068086330872
                  mu: 26.964294621803063
                  sigma: 8.177962604389991
                next_cursor: null
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: listPlayerRatings
      summary: List a player's rating after each game, in played order
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - ratings
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/teams/{team_id}/ratings:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id013
              example:
                items:
                - game_id: 1
                  played_at: '2026-10-30T19:30:00Z'
                  games: 1
                  rating: 3.437685252509457
                  mu: 27.635389493140497
                  sigma: 8.06590141354368
                next_cursor: null
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: listTeamRatings
      summary: List a team's rating after each game, in played order
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - ratings
    parameters:
    - in: path
      name: team_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/tournaments:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id014
                $ref: '#/components/schemas/Tournament'
              example:
                id: 1
                league_id: 1
                season_id: 1
                name: Open
                mode: partners
                status: registering
                takes_teams: true
                ranked: true
                check_in: false
                sign_off: false
                tables: null
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                stages:
                - format: swiss
                  groups: 1
                  legs: 1
                  stage_rounds: 2
                  advance: 2
                  third_place: false
                  final_reset: true
                  advance_per_table: null
                  tables_of_three: false
                  remember_season: true
                  form_teams: null
                  name: null
                  tie_breaks:
                  - points
                  - win_rate
                  - head_to_head
                  - point_difference
                  - points_for
                  place_points:
                  - 1
                  rules: null
                  best_of: null
                  total_points_games: null
                  time_limit_minutes: null
                  by_stage_round: []
                  losers_bracket: null
                  final: null
                  schedule: null
                  id: 1
                  tournament_id: 1
                  position: 0
                  status: pending
                  closed: false
                  by_lot: false
                  seed: null
                  tie_order: []
                  version: 152430917004418
                - format: single_elimination
                  groups: 1
                  legs: 1
                  stage_rounds: null
                  advance: null
                  third_place: false
                  final_reset: true
                  advance_per_table: null
                  tables_of_three: false
                  remember_season: true
                  form_teams: null
                  name: null
                  tie_breaks:
                  - points
                  - win_rate
                  - head_to_head
                  - point_difference
                  - points_for
                  place_points:
                  - 1
                  rules: null
                  best_of: null
                  total_points_games: null
                  time_limit_minutes: null
                  by_stage_round: []
                  losers_bracket: null
                  final: null
                  schedule: null
                  id: 2
                  tournament_id: 1
                  position: 1
                  status: pending
                  closed: false
                  by_lot: false
                  seed: null
                  tie_order: []
                  version: 152430917004418
                created_at: '2026-10-30T19:30:00Z'
                starts_at: null
                venue: null
                description: null
                announcement: null
                sign_up:
                  open: false
                  max_entries: null
                  closes_at: null
                  fee: null
                  payment_url: null
                max_buy_backs: 0
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`season_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournament'
            example:
              name: Open
              mode: partners
              season_id: 1
              stages:
              - format: swiss
                stage_rounds: 2
                advance: 2
              - format: single_elimination
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: createTournament
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Set up a tournament
      description: 'A set-up that can''t be played is refused, now or when the field is known at the start.


        **Access:** an organizer of the league.'
      tags:
      - tournaments
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - registering
          - running
          - finished
        required: false
        description: Only those with this status.
      - in: query
        name: season_id
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
        description: Only those in this season.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
              example:
                items:
                - id: 1
                  league_id: 1
                  season_id: 1
                  name: Open
                  mode: partners
                  status: running
                  takes_teams: true
                  ranked: true
                  check_in: true
                  sign_off: false
                  tables: 2
                  rules:
                    target_score: 300
                    losing_score: null
                    max_rounds: null
                    nil_bonus: 100
                    blind_nil_bonus: null
                    blind_deficit: 0
                    failed_nil_tricks: partner
                    bag_points: 1
                    bag_limit: 5
                    bag_penalty: 50
                    bags_carry_over: true
                    set_scoring: minus_bid
                    tricks_per_round: null
                    min_bid: null
                    max_bid: null
                    banned_bids: []
                    min_table_bid: null
                    min_rounds: null
                    special_bids: []
                    first_round_bids_itself: false
                    first_round_min_tricks: null
                    max_sets: null
                    max_consecutive_sets: null
                    penalties: []
                    boston_wins: false
                    spades_lead_any_time: false
                    top_trumps: []
                    removed_cards: []
                    bids_by_team: false
                    boston_points: null
                    set_at_double_bid: false
                    win_by: null
                    blind_nil_deficit: null
                    min_player_bid: null
                    exact_bids_banned: false
                    one_nil_per_team: false
                    failed_nil_is_set: false
                    notes: null
                  stages:
                  - format: swiss
                    groups: 1
                    legs: 1
                    stage_rounds: 2
                    advance: 2
                    third_place: false
                    final_reset: true
                    advance_per_table: null
                    tables_of_three: false
                    remember_season: true
                    form_teams: null
                    name: null
                    tie_breaks:
                    - points
                    - win_rate
                    - head_to_head
                    - point_difference
                    - points_for
                    place_points:
                    - 1
                    rules: null
                    best_of: null
                    total_points_games: null
                    time_limit_minutes: null
                    by_stage_round: []
                    losers_bracket: null
                    final: null
                    schedule: null
                    id: 1
                    tournament_id: 1
                    position: 0
                    status: running
                    closed: false
                    by_lot: false
                    seed: 7
                    tie_order:
                    - 3
                    - 4
                    version: 152430917004418
                  - format: single_elimination
                    groups: 1
                    legs: 1
                    stage_rounds: null
                    advance: null
                    third_place: false
                    final_reset: true
                    advance_per_table: null
                    tables_of_three: false
                    remember_season: true
                    form_teams: null
                    name: null
                    tie_breaks:
                    - points
                    - win_rate
                    - head_to_head
                    - point_difference
                    - points_for
                    place_points:
                    - 1
                    rules: null
                    best_of: 3
                    total_points_games: null
                    time_limit_minutes: null
                    by_stage_round: []
                    losers_bracket: null
                    final: null
                    schedule: null
                    id: 2
                    tournament_id: 1
                    position: 1
                    status: pending
                    closed: false
                    by_lot: false
                    seed: null
                    tie_order: []
                    version: 152430917004418
                  created_at: '2026-10-30T19:30:00Z'
                  starts_at: null
                  venue: null
                  description: null
                  announcement: null
                  sign_up:
                    open: false
                    max_entries: null
                    closes_at: null
                    fee: null
                    payment_url: null
                  max_buy_backs: 0
                  version: 152430917004418
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - door
      operationId: listTournaments
      summary: List tournaments, the newest first
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or a door token.'
      tags:
      - tournaments
  /v1/formats:
    get:
      security: []
      x-access:
        role: null
        scoring_links: false
        also: []
      operationId: listFormats
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FormatGuidePage'
              example:
                items:
                - format: round_robin
                  title: Round robin
                  summary: Everyone plays everyone
                  modes:
                  - partners
                  options:
                  - name: groups
                    modes:
                    - solo
                    - partners
                    most: 1024
                    fixed: true
                  - name: legs
                    modes:
                    - solo
                    - partners
                    most: 64
                    fixed: false
                  matchmaking: drawn
                  is_knockout: false
                  enters_alone: false
                  takes_late_entries: false
                  buy_back: null
                  on_demand: false
                  bye_is_a_win: false
                  swaps_between_matches: false
                - format: swiss
                  title: Swiss
                  summary: Entries with like records meet, and nobody is knocked out
                  modes:
                  - solo
                  - partners
                  options:
                  - name: stage_rounds
                    modes:
                    - solo
                    - partners
                    most: 64
                    fixed: false
                  - name: tables_of_three
                    modes:
                    - solo
                    most: null
                    fixed: true
                  matchmaking: paired
                  is_knockout: false
                  enters_alone: false
                  takes_late_entries: true
                  buy_back: null
                  on_demand: false
                  bye_is_a_win: true
                  swaps_between_matches: true
                - format: single_elimination
                  title: Single elimination
                  summary: Those who lose are out
                  modes:
                  - solo
                  - partners
                  options:
                  - name: third_place
                    modes:
                    - partners
                    most: null
                    fixed: false
                  - name: advance_per_table
                    modes:
                    - solo
                    most: 3
                    fixed: true
                  - name: tables_of_three
                    modes:
                    - solo
                    most: null
                    fixed: true
                  - name: final
                    modes:
                    - solo
                    - partners
                    most: null
                    fixed: false
                  matchmaking: drawn
                  is_knockout: true
                  enters_alone: false
                  takes_late_entries: false
                  buy_back: vacant_place
                  on_demand: false
                  bye_is_a_win: false
                  swaps_between_matches: true
                - format: double_elimination
                  title: Double elimination
                  summary: It takes two defeats to go out, and the final may be played twice
                  modes:
                  - partners
                  options:
                  - name: final_reset
                    modes:
                    - solo
                    - partners
                    most: null
                    fixed: false
                  - name: final
                    modes:
                    - solo
                    - partners
                    most: null
                    fixed: false
                  - name: losers_bracket
                    modes:
                    - solo
                    - partners
                    most: null
                    fixed: false
                  matchmaking: drawn
                  is_knockout: true
                  enters_alone: false
                  takes_late_entries: false
                  buy_back: vacant_place
                  on_demand: false
                  bye_is_a_win: false
                  swaps_between_matches: true
                - format: mixer
                  title: Mixer
                  summary: Players enter alone and change company every game
                  modes:
                  - solo
                  - partners
                  options:
                  - name: stage_rounds
                    modes:
                    - solo
                    - partners
                    most: 64
                    fixed: false
                  - name: tables_of_three
                    modes:
                    - solo
                    most: null
                    fixed: true
                  - name: remember_season
                    modes:
                    - solo
                    - partners
                    most: null
                    fixed: true
                  matchmaking: drawn
                  is_knockout: false
                  enters_alone: true
                  takes_late_entries: true
                  buy_back: null
                  on_demand: false
                  bye_is_a_win: false
                  swaps_between_matches: true
                - format: open_play
                  title: Open play
                  summary: Whoever is free plays, until you close the stage
                  modes:
                  - solo
                  - partners
                  options: []
                  matchmaking: arranged
                  is_knockout: false
                  enters_alone: false
                  takes_late_entries: true
                  buy_back: fresh_record
                  on_demand: true
                  bye_is_a_win: false
                  swaps_between_matches: true
                - format: fixtures
                  title: Fixtures
                  summary: You give the matches and their dates
                  modes:
                  - solo
                  - partners
                  options: []
                  matchmaking: arranged
                  is_knockout: false
                  enters_alone: false
                  takes_late_entries: true
                  buy_back: null
                  on_demand: false
                  bye_is_a_win: false
                  swaps_between_matches: true
                next_cursor: null
        '422':
          $ref: '#/components/responses/Problem422'
      summary: List the formats, with the modes and options of each
      description: '**Access:** anyone, with no token.'
      tags:
      - tournaments
  /v1/format-advice:
    get:
      parameters:
      - in: query
        name: entries
        schema:
          type: integer
          minimum: 0
          maximum: 2048
        required: true
        description: How many teams or lone players there are.
      - in: query
        name: mode
        schema:
          type: string
          enum:
          - solo
          - partners
        required: true
        description: The mode that they will play.
      - in: query
        name: tables_of_three
        description: Count the solo formats as they are with this option.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdvicePage'
              example:
                items:
                - format: round_robin
                  possible: true
                  reason: null
                  matches: 120
                  stage_rounds: 15
                  fewest_games: 15
                  most_games: 15
                  summary: 'Everyone plays everyone: 120 matches in 15 stage rounds, 15 games each.'
                  code: null
                  facts: null
                - format: swiss
                  possible: true
                  reason: null
                  matches: 32
                  stage_rounds: 4
                  fewest_games: 4
                  most_games: 4
                  summary: 'Entries with like records meet, and nobody is knocked out: 32 matches in 4 stage rounds, 4 games
                    each.'
                  code: null
                  facts: null
                - format: single_elimination
                  possible: true
                  reason: null
                  matches: 15
                  stage_rounds: 4
                  fewest_games: 1
                  most_games: 4
                  summary: 'Those who lose are out: 15 matches in 4 stage rounds, 1 to 4 games each.'
                  code: null
                  facts: null
                - format: double_elimination
                  possible: true
                  reason: null
                  matches: 30
                  stage_rounds: 8
                  fewest_games: 2
                  most_games: 9
                  summary: 'It takes two defeats to go out, and the final may be played twice: 30 matches in 8 stage rounds,
                    2 to 9 games each.'
                  code: null
                  facts: null
                - format: mixer
                  possible: true
                  reason: null
                  matches: 28
                  stage_rounds: 7
                  fewest_games: 7
                  most_games: 7
                  summary: 'Players enter alone and change company every game: 28 matches in 7 stage rounds, 7 games each.'
                  code: null
                  facts: null
                - format: open_play
                  possible: true
                  reason: null
                  matches: null
                  stage_rounds: null
                  fewest_games: null
                  most_games: null
                  summary: Whoever is free plays, until you close the stage.
                  code: null
                  facts: null
                - format: fixtures
                  possible: true
                  reason: null
                  matches: null
                  stage_rounds: null
                  fewest_games: null
                  most_games: null
                  summary: You give the matches and their dates.
                  code: null
                  facts: null
                next_cursor: null
        '422':
          $ref: '#/components/responses/Problem422'
      security: []
      x-access:
        role: null
        scoring_links: false
        also: []
      operationId: adviseFormats
      summary: Compare the formats for a field of some size
      description: '**Access:** anyone, with no token.'
      tags:
      - tournaments
  /v1/tournaments/{tournament_id}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
        - door
      operationId: getTournament
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id014
              example:
                id: 1
                league_id: 1
                season_id: 1
                name: Open
                mode: partners
                status: running
                takes_teams: true
                ranked: true
                check_in: true
                sign_off: false
                tables: 2
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                stages:
                - format: swiss
                  groups: 1
                  legs: 1
                  stage_rounds: 2
                  advance: 2
                  third_place: false
                  final_reset: true
                  advance_per_table: null
                  tables_of_three: false
                  remember_season: true
                  form_teams: null
                  name: null
                  tie_breaks:
                  - points
                  - win_rate
                  - head_to_head
                  - point_difference
                  - points_for
                  place_points:
                  - 1
                  rules: null
                  best_of: null
                  total_points_games: null
                  time_limit_minutes: null
                  by_stage_round: []
                  losers_bracket: null
                  final: null
                  schedule: null
                  id: 1
                  tournament_id: 1
                  position: 0
                  status: running
                  closed: false
                  by_lot: false
                  seed: 7
                  tie_order: []
                  version: 152430917004418
                - format: single_elimination
                  groups: 1
                  legs: 1
                  stage_rounds: null
                  advance: null
                  third_place: false
                  final_reset: true
                  advance_per_table: null
                  tables_of_three: false
                  remember_season: true
                  form_teams: null
                  name: null
                  tie_breaks:
                  - points
                  - win_rate
                  - head_to_head
                  - point_difference
                  - points_for
                  place_points:
                  - 1
                  rules: null
                  best_of: 3
                  total_points_games: null
                  time_limit_minutes: null
                  by_stage_round: []
                  losers_bracket: null
                  final: null
                  schedule: null
                  id: 2
                  tournament_id: 1
                  position: 1
                  status: pending
                  closed: false
                  by_lot: false
                  seed: null
                  tie_order: []
                  version: 152430917004418
                created_at: '2026-10-30T19:30:00Z'
                starts_at: null
                venue: null
                description: null
                announcement: null
                sign_up:
                  open: false
                  max_entries: null
                  closes_at: null
                  fee: null
                  payment_url: null
                max_buy_backs: 0
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a tournament
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or an entrant of its tournament, or a door token.'
      tags:
      - tournaments
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    patch:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id014
              example:
                id: 1
                league_id: 1
                season_id: 1
                name: Open
                mode: partners
                status: registering
                takes_teams: true
                ranked: true
                check_in: true
                sign_off: false
                tables: 2
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                stages:
                - format: swiss
                  groups: 1
                  legs: 1
                  stage_rounds: 2
                  advance: 2
                  third_place: false
                  final_reset: true
                  advance_per_table: null
                  tables_of_three: false
                  remember_season: true
                  form_teams: null
                  name: null
                  tie_breaks:
                  - points
                  - win_rate
                  - head_to_head
                  - point_difference
                  - points_for
                  place_points:
                  - 1
                  rules: null
                  best_of: null
                  total_points_games: null
                  time_limit_minutes: null
                  by_stage_round: []
                  losers_bracket: null
                  final: null
                  schedule: null
                  id: 1
                  tournament_id: 1
                  position: 0
                  status: pending
                  closed: false
                  by_lot: false
                  seed: null
                  tie_order: []
                  version: 152430917004418
                - format: single_elimination
                  groups: 1
                  legs: 1
                  stage_rounds: null
                  advance: null
                  third_place: false
                  final_reset: true
                  advance_per_table: null
                  tables_of_three: false
                  remember_season: true
                  form_teams: null
                  name: null
                  tie_breaks:
                  - points
                  - win_rate
                  - head_to_head
                  - point_difference
                  - points_for
                  place_points:
                  - 1
                  rules: null
                  best_of: null
                  total_points_games: null
                  time_limit_minutes: null
                  by_stage_round: []
                  losers_bracket: null
                  final: null
                  schedule: null
                  id: 2
                  tournament_id: 1
                  position: 1
                  status: pending
                  closed: false
                  by_lot: false
                  seed: null
                  tie_order: []
                  version: 152430917004418
                created_at: '2026-10-30T19:30:00Z'
                starts_at: null
                venue: null
                description: null
                announcement: null
                sign_up:
                  open: false
                  max_entries: null
                  closes_at: null
                  fee: null
                  payment_url: null
                max_buy_backs: 0
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`already_started`, `teams_entered`, `buy_back_refused`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentChanges'
            example:
              tables: 2
              check_in: true
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: changeTournament
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      summary: Change a tournament
      description: '`stages` sets them all, by position. After the start, `rules` and `ranked` are fixed, and a stage can
        change only

        where that contradicts nothing played.


        **Access:** an organizer of the league.'
      tags:
      - tournaments
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: removeTournament
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`games_begun`: void its games first.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Remove a tournament in which nothing has been played
      description: '**Access:** an organizer of the league.'
      tags:
      - tournaments
  /v1/tournaments/{tournament_id}/standings:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlacingPage'
              example:
                items:
                - rank: 1
                  id: 1
                  name: Aces
                  status: active
                  team_entry_id: null
                  team_id: null
                  team_name: null
                - rank: 2
                  id: 2
                  name: Kings
                  status: active
                  team_entry_id: null
                  team_id: null
                  team_name: null
                - rank: 3
                  id: 4
                  name: Jacks
                  status: active
                  team_entry_id: null
                  team_id: null
                  team_name: null
                - rank: 4
                  id: 3
                  name: Queens
                  status: active
                  team_entry_id: null
                  team_id: null
                  team_name: null
                next_cursor: null
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: getTournamentStandings
      summary: Read every entry's place, best first
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or an entrant of its tournament.'
      tags:
      - tournaments
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/tournaments/{tournament_id}/rules:
    get:
      parameters:
      - in: query
        name: card_play
        description: Also say who leads, what must be played and what wins a trick, even if that is as usual.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id002
              example:
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                sections:
                - heading: Winning
                  sentences:
                  - The game ends when a team has 300 points or more after a round.
                  - The highest score then wins.
                  - If the top score is shared, everyone plays another round until one team leads alone.
                - heading: Bidding
                  sentences:
                  - The deal moves one seat on each round. The player after the dealer bids first.
                - heading: Scoring
                  sentences:
                  - Making the bid scores 10 points for each trick bid.
                  - Falling short is a set, and loses 10 for each trick bid.
                  - Each trick over the bid is a bag, and scores 1 point.
                  - Gathering 5 bags costs 50 points, and any spare bags carry over.
                - heading: Nil
                  sentences:
                  - 'A bid of 0 is nil: it wins 100 points for taking no trick, and loses as many otherwise.'
                  - A failed nil's tricks count toward the partner's bid, and for nothing if both bid nil.
                - heading: 'Single elimination: what differs'
                  sentences:
                  - A match is the best of 3 games.
                text: 'Winning

                  - The game ends when a team has 300 points or more after a round.

                  - The highest score then wins.

                  - If the top score is shared, everyone plays another round until one team leads alone.


                  Bidding

                  - The deal moves one seat on each round. The player after the dealer bids first.


                  Scoring

                  - Making the bid scores 10 points for each trick bid.

                  - Falling short is a set, and loses 10 for each trick bid.

                  - Each trick over the bid is a bag, and scores 1 point.

                  - Gathering 5 bags costs 50 points, and any spare bags carry over.


                  Nil

                  - A bid of 0 is nil: it wins 100 points for taking no trick, and loses as many otherwise.

                  - A failed nil''s tricks count toward the partner''s bid, and for nothing if both bid nil.


                  Single elimination: what differs

                  - A match is the best of 3 games.'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: describeTournamentRules
      summary: Read a tournament's rules in plain English
      description: 'The sections give the first stage''s terms, and then what differs later. `rules` is the tournament''s
        own, before any

        stage changes it.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public, or an entrant
        of its tournament.'
      tags:
      - tournaments
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/tournaments/{tournament_id}/tables:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: getFloor
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Floor'
              example:
                tables:
                - tournament_id: 1
                  tournament_name: Open
                  tournament_status: running
                  number: 1
                  match:
                    id: 3
                    tournament_id: 1
                    stage_id: 1
                    stage_round: 1
                    title: Round 1
                    group: null
                    bracket: null
                    status: ready
                    sides:
                    - entry_ids:
                      - 1
                      formed_from: []
                      name: Aces
                      source: null
                      place: null
                      score: null
                      games_won: 0
                      forfeited: false
                      absent: false
                      advances: false
                      may_sign_off: false
                      bought_back: false
                    - entry_ids:
                      - 4
                      formed_from: []
                      name: Jacks
                      source: null
                      place: null
                      score: null
                      games_won: 0
                      forfeited: false
                      absent: false
                      advances: false
                      may_sign_off: false
                      bought_back: false
                    winner: null
                    table: 1
                    called_at: '2026-10-30T19:30:00Z'
                    slip_code: 3-478227
                    scheduled_at: null
                    games: 1
                    total_points: false
                    game_ids: []
                    next_game_number: 1
                    walkover: false
                    awaiting_sign_off: false
                    version: 152430917004418
                  last_match: null
                  reseated:
                    match_id: 3
                    table: 1
                    at: '2026-10-30T19:30:00Z'
                    was:
                    - Aces
                    - Queens
                  clock: null
                - tournament_id: 1
                  tournament_name: Open
                  tournament_status: running
                  number: 2
                  match:
                    id: 4
                    tournament_id: 1
                    stage_id: 1
                    stage_round: 1
                    title: Round 1
                    group: null
                    bracket: null
                    status: ready
                    sides:
                    - entry_ids:
                      - 2
                      formed_from: []
                      name: Kings
                      source: null
                      place: null
                      score: null
                      games_won: 0
                      forfeited: false
                      absent: false
                      advances: false
                      may_sign_off: false
                      bought_back: false
                    - entry_ids:
                      - 3
                      formed_from: []
                      name: Queens
                      source: null
                      place: null
                      score: null
                      games_won: 0
                      forfeited: false
                      absent: false
                      advances: false
                      may_sign_off: false
                      bought_back: false
                    winner: null
                    table: 2
                    called_at: '2026-10-30T19:30:00Z'
                    slip_code: 4-133268
                    scheduled_at: null
                    games: 1
                    total_points: false
                    game_ids: []
                    next_game_number: 1
                    walkover: false
                    awaiting_sign_off: false
                    version: 152430917004418
                  last_match: null
                  reseated:
                    match_id: 4
                    table: 2
                    at: '2026-10-30T19:30:00Z'
                    was:
                    - Kings
                    - Jacks
                  clock: null
                elsewhere: []
                up_next: []
                reseated:
                - match_id: 3
                  table: 1
                  at: '2026-10-30T19:30:00Z'
                  was:
                  - Aces
                  - Queens
                - match_id: 4
                  table: 2
                  at: '2026-10-30T19:30:00Z'
                  was:
                  - Kings
                  - Jacks
                clock: null
                awaiting_sign_off: []
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: See who is at each table, and who is next
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or an entrant of its tournament.'
      tags:
      - tournaments
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/tournaments/{tournament_id}/tables/{number}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: getTable
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
              example:
                tournament_id: 1
                tournament_name: Open
                tournament_status: running
                number: 1
                match:
                  id: 3
                  tournament_id: 1
                  stage_id: 1
                  stage_round: 1
                  title: Round 1
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 1
                    formed_from: []
                    name: Aces
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 4
                    formed_from: []
                    name: Jacks
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: 1
                  called_at: '2026-10-30T19:30:00Z'
                  slip_code: 3-478227
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                last_match: null
                reseated:
                  match_id: 3
                  table: 1
                  at: '2026-10-30T19:30:00Z'
                  was:
                  - Aces
                  - Queens
                clock: null
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: See which match is at one table
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or a scoring link that reaches it, or an entrant of its tournament.'
      tags:
      - tournaments
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
      description: The table's number, from 1.
  /v1/tournaments/{tournament_id}/scoring-links:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema: &id021
                $ref: '#/components/schemas/IssuedTokenPage'
              example:
                items:
                - id: 4
                  league_id: 1
                  name: Table 1
                  role: scoring_link
                  game_id: null
                  match_id: null
                  tournament_id: 1
                  table: 1
                  entry_id: null
                  league_card: false
                  expired: false
                  expires_at: null
                  issued_by: null
                  created_at: '2026-10-30T19:30:00Z'
                  revoked_at: null
                  last_used_at: null
                  token: spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                  url: http://127.0.0.1:8000/pad#token=spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                next_cursor: null
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`tournament_finished`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableLinks'
            example:
              tables:
              - 1
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: issueTableLinks
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Issue a scoring link for each table
      description: 'A link can start, read, score and correct the games at its table, until the tournament ends. Links issued

        earlier keep working until they are revoked.


        **Access:** an organizer of the league.'
      tags:
      - tournaments
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/tournaments/{tournament_id}/entries:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema: &id015
                $ref: '#/components/schemas/EntryPage'
              example:
                items:
                - id: 1
                  tournament_id: 1
                  seed: 1
                  name: Aces
                  team_id: 1
                  player_id: null
                  status: active
                  checked_in: false
                  in_draw: false
                  fixed_table: null
                  stand_in_ids: []
                  player_names:
                  - Ada
                  - Cy
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                - id: 2
                  tournament_id: 1
                  seed: 2
                  name: Kings
                  team_id: 2
                  player_id: null
                  status: active
                  checked_in: false
                  in_draw: false
                  fixed_table: null
                  stand_in_ids: []
                  player_names:
                  - Ben
                  - Dee
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                - id: 3
                  tournament_id: 1
                  seed: 3
                  name: Queens
                  team_id: 3
                  player_id: null
                  status: active
                  checked_in: false
                  in_draw: false
                  fixed_table: null
                  stand_in_ids: []
                  player_names: []
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                - id: 4
                  tournament_id: 1
                  seed: 4
                  name: Jacks
                  team_id: 4
                  player_id: null
                  status: active
                  checked_in: false
                  in_draw: false
                  fixed_table: null
                  stand_in_ids: []
                  player_names: []
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                next_cursor: null
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`already_entered`, `retired`, `too_late_to_enter`, `tie_at_cut`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewEntries'
            example:
              entries:
              - team_id: 1
              - team_id: 2
              - team_id: 3
              - team_id: 4
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: addEntries
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Enter teams or players, or the top of a season's standings
      description: 'After the start, they can still join a first stage that is `swiss`, `mixer`, `open_play` or `fixtures`.


        **Access:** an organizer of the league.'
      tags:
      - entries
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id015
              example:
                items:
                - id: 1
                  tournament_id: 1
                  seed: 1
                  name: Aces
                  team_id: 1
                  player_id: null
                  status: active
                  checked_in: true
                  in_draw: true
                  fixed_table: 1
                  stand_in_ids: []
                  player_names:
                  - Ada
                  - Cy
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                - id: 2
                  tournament_id: 1
                  seed: 2
                  name: Kings
                  team_id: 2
                  player_id: null
                  status: active
                  checked_in: true
                  in_draw: true
                  fixed_table: null
                  stand_in_ids: []
                  player_names:
                  - Ben
                  - Dee
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                - id: 3
                  tournament_id: 1
                  seed: 3
                  name: Queens
                  team_id: 3
                  player_id: null
                  status: active
                  checked_in: true
                  in_draw: true
                  fixed_table: null
                  stand_in_ids: []
                  player_names: []
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                - id: 4
                  tournament_id: 1
                  seed: 4
                  name: Jacks
                  team_id: 4
                  player_id: null
                  status: active
                  checked_in: true
                  in_draw: true
                  fixed_table: null
                  stand_in_ids: []
                  player_names: []
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                next_cursor: null
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
        - door
      operationId: listEntries
      summary: List entries, best seed first
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or an entrant of its tournament, or a door token.'
      tags:
      - entries
  /v1/tournaments/{tournament_id}/check-in:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id015
              example:
                items:
                - id: 1
                  tournament_id: 1
                  seed: 1
                  name: Aces
                  team_id: 1
                  player_id: null
                  status: active
                  checked_in: true
                  in_draw: true
                  fixed_table: 1
                  stand_in_ids: []
                  player_names:
                  - Ada
                  - Cy
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                - id: 2
                  tournament_id: 1
                  seed: 2
                  name: Kings
                  team_id: 2
                  player_id: null
                  status: active
                  checked_in: true
                  in_draw: true
                  fixed_table: null
                  stand_in_ids: []
                  player_names:
                  - Ben
                  - Dee
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                - id: 3
                  tournament_id: 1
                  seed: 3
                  name: Queens
                  team_id: 3
                  player_id: null
                  status: active
                  checked_in: true
                  in_draw: true
                  fixed_table: null
                  stand_in_ids: []
                  player_names: []
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                - id: 4
                  tournament_id: 1
                  seed: 4
                  name: Jacks
                  team_id: 4
                  player_id: null
                  status: active
                  checked_in: true
                  in_draw: true
                  fixed_table: null
                  stand_in_ids: []
                  player_names: []
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                next_cursor: null
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckIn'
            example:
              entry_ids:
              - 1
              - 2
              - 3
              - 4
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also:
        - door
      operationId: checkIn
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Check in some entries, or all
      description: '**Access:** an organizer of the league, or a door token.'
      tags:
      - entries
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/tournaments/{tournament_id}/team-draw:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema: *id015
              example:
                items:
                - id: 11
                  tournament_id: 2
                  seed: 1
                  name: Team 1
                  team_id: 8
                  player_id: null
                  status: active
                  checked_in: false
                  in_draw: true
                  fixed_table: null
                  stand_in_ids: []
                  player_names:
                  - Cy
                  - Ada
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                - id: 12
                  tournament_id: 2
                  seed: 2
                  name: Team 2
                  team_id: 9
                  player_id: null
                  status: active
                  checked_in: false
                  in_draw: true
                  fixed_table: null
                  stand_in_ids: []
                  player_names:
                  - Ben
                  - Dee
                  signed_up: false
                  place_in_line: null
                  buy_backs: 0
                  formed_from: []
                  team_entry_id: null
                  version: 152430917004418
                next_cursor: null
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`no_teams`, `too_late_to_enter`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Draw'
            example:
              seed: 7
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: drawTeams
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Draw the lone entrants into teams
      description: 'The seed is kept in the event log. An odd one out stays a lone entrant.


        **Access:** an organizer of the league.'
      tags:
      - entries
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/entries/{entry_id}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
        - door
      operationId: getEntry
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id016
                $ref: '#/components/schemas/Entry'
              example:
                id: 1
                tournament_id: 1
                seed: 1
                name: Aces
                team_id: 1
                player_id: null
                status: active
                checked_in: true
                in_draw: true
                fixed_table: 1
                stand_in_ids: []
                player_names:
                - Ada
                - Cy
                signed_up: false
                place_in_line: null
                buy_backs: 0
                formed_from: []
                team_entry_id: null
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read an entry
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or an entrant of its tournament, or a door token.'
      tags:
      - entries
    parameters:
    - in: path
      name: entry_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    patch:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id016
              example:
                id: 1
                tournament_id: 1
                seed: 1
                name: Aces
                team_id: 1
                player_id: null
                status: active
                checked_in: false
                in_draw: false
                fixed_table: 1
                stand_in_ids: []
                player_names:
                - Ada
                - Cy
                signed_up: false
                place_in_line: null
                buy_backs: 0
                formed_from: []
                team_entry_id: null
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`already_started`, `too_late_to_enter`, `already_entered`, `retired`, `table_busy`, `cannot_wait`.
            `would_void_matches`: later matches of a tournament have been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntryChanges'
            example:
              fixed_table: 1
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also:
        - door
        - entrant
      operationId: changeEntry
      summary: Admit, withdraw, disqualify, bring back or rename an entry, or set its seed, table or stand-ins
      description: '`active` admits a waiting entry, even to a full field. Before the start, a freed place goes to the first
        in line,

        and the holder of the entry''s link may withdraw it, and change the names that it brought to the league.


        **Access:** an organizer of the league, or a door token, or an entrant whose own it is.'
      tags:
      - entries
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: removeEntry
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`already_started`: withdraw it instead.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Remove an entry that has not been drawn into a stage
      description: 'A sign-up takes with it the players and the team that it brought. Its place goes to the first in line.


        **Access:** an organizer of the league.'
      tags:
      - entries
  /v1/entries/{entry_id}/now:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: getEntryNow
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryNow'
              example:
                rank: 1
                rank_shared: true
                group: null
                goes_on: null
                entry_id: 1
                tournament_id: 1
                name: Aces
                state: called
                table: 1
                match:
                  id: 3
                  tournament_id: 1
                  stage_id: 1
                  stage_round: 1
                  title: Round 1
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 1
                    formed_from: []
                    name: Aces
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 4
                    formed_from: []
                    name: Jacks
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: 1
                  called_at: '2026-10-30T19:30:00Z'
                  slip_code: 3-478227
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                queue_position: null
                last_match: null
                awaiting_sign_off: []
                team_entry_id: null
                team_name: null
                partner_name: null
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Where does this entry play?
      description: 'Poll it with `If-None-Match`. The answer is 304 until something in it changes, whatever else happens in
        the room.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public, or an entrant
        of its tournament.'
      tags:
      - entries
    parameters:
    - in: path
      name: entry_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/entries/{entry_id}/link:
    post:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: issueEntryLink
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema: *id009
              example:
                id: 3
                league_id: 1
                name: Entry 1
                role: entrant
                game_id: null
                match_id: null
                tournament_id: 1
                table: null
                entry_id: 1
                league_card: false
                expired: false
                expires_at: null
                issued_by: null
                created_at: '2026-10-30T19:30:00Z'
                revoked_at: null
                last_used_at: null
                token: spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                url: http://127.0.0.1:8000/entries/1#token=spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Issue an entry's private link, and revoke its last
      description: 'Its holder can read the tournament, score the entry''s matches, and withdraw or rename the entry before
        the start.


        **Access:** an organizer of the league.'
      tags:
      - entries
    parameters:
    - in: path
      name: entry_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/entries/{entry_id}/registration:
    get:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: readRegistration
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id017
                $ref: '#/components/schemas/Registration'
              example:
                entry_id: 1
                contact: kim@aces.example
                paid: true
                note: Needs a table near the ramp
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read an entry's contact, payment and note
      description: 'Every entry has a registration, which is blank until something is stored in it.


        **Access:** an organizer of the league.'
      tags:
      - registrations
    parameters:
    - in: path
      name: entry_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    patch:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id017
              example:
                entry_id: 1
                contact: kim@aces.example
                paid: true
                note: Needs a table near the ramp
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegistrationChanges'
            example:
              paid: true
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also:
        - door
      operationId: changeRegistration
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      summary: Change an entry's contact, payment or note
      description: 'Null clears a contact or a note. A door token can send only `paid`.


        **Access:** an organizer of the league, or a door token.'
      tags:
      - registrations
    put:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id017
              example:
                entry_id: 2
                contact: 555 0100
                paid: true
                note: null
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegistrationChanges'
            example:
              contact: 555 0100
              paid: true
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: replaceRegistration
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      summary: Set an entry's whole registration
      description: 'Whatever is left out is cleared.


        **Access:** an organizer of the league.'
      tags:
      - registrations
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: clearRegistration
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Clear an entry's contact, payment and note for good
      description: '**Access:** an organizer of the league.'
      tags:
      - registrations
  /v1/tournaments/{tournament_id}/registrations:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RegistrationPage'
              example:
                items:
                - entry_id: 1
                  contact: kim@aces.example
                  paid: true
                  note: Needs a table near the ramp
                  version: 152430917004418
                - entry_id: 2
                  contact: null
                  paid: false
                  note: null
                  version: 152430917004418
                - entry_id: 3
                  contact: null
                  paid: false
                  note: null
                  version: 152430917004418
                - entry_id: 4
                  contact: null
                  paid: false
                  note: null
                  version: 152430917004418
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: listRegistrations
      summary: List the registration of every entry, the oldest entry first
      description: '**Access:** an organizer of the league.'
      tags:
      - registrations
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: clearRegistrations
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Clear all of a tournament's contacts, payments and notes for good
      description: '**Access:** an organizer of the league.'
      tags:
      - registrations
  /v1/tournaments/{tournament_id}/door-list:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DoorLinePage'
              example:
                items:
                - entry_id: 1
                  name: Aces
                  player_names:
                  - Ada
                  - Cy
                  status: active
                  checked_in: false
                  paid: true
                - entry_id: 4
                  name: Jacks
                  player_names: []
                  status: active
                  checked_in: false
                  paid: false
                - entry_id: 2
                  name: Kings
                  player_names:
                  - Ben
                  - Dee
                  status: active
                  checked_in: false
                  paid: false
                - entry_id: 3
                  name: Queens
                  player_names: []
                  status: active
                  checked_in: false
                  paid: false
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also:
        - door
      operationId: listForDoor
      summary: List who is expected, who has come and who has paid, from A to Z
      description: '**Access:** an organizer of the league, or a door token.'
      tags:
      - registrations
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/tournaments/{tournament_id}/sign-ups:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignUp'
              example:
                id: 6
                tournament_id: 2
                seed: 1
                name: Walk-ins
                team_id: 7
                player_id: null
                status: active
                checked_in: false
                in_draw: true
                fixed_table: null
                stand_in_ids: []
                player_names:
                - Kit
                - Lou
                signed_up: true
                place_in_line: null
                buy_backs: 0
                formed_from: []
                team_entry_id: null
                version: 152430917004418
                token: spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                url: http://127.0.0.1:8000/entries/6#token=spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`sign_up_closed`, `waiting_list_full`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSignUp'
            example:
              team_name: Walk-ins
              player_names:
              - Kit
              - Lou
              contact: kim@aces.example
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: signUp
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Sign up for a tournament
      description: 'The entry is `active`, or `waiting` if the field is full. A name that the league has or had gets a number,
        as in

        "Mike (2)". A repeat with the same `Idempotency-Key`, of at least 32 characters, answers with the same entry and

        token while that token works. Each address may make 300 sign-ups an hour, unless the host sets another rate.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - sign-ups
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: countPlaces
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Places'
              example:
                active: 1
                waiting: 0
                places_left: 15
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Count the places left, and those who wait for one
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or an entrant of its tournament.'
      tags:
      - sign-ups
  /v1/stages/{stage_id}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: getStage
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id018
                $ref: '#/components/schemas/Stage'
              example:
                format: swiss
                groups: 1
                legs: 1
                stage_rounds: 2
                advance: 2
                third_place: false
                final_reset: true
                advance_per_table: null
                tables_of_three: false
                remember_season: true
                form_teams: null
                name: null
                tie_breaks:
                - points
                - win_rate
                - head_to_head
                - point_difference
                - points_for
                place_points:
                - 1
                rules: null
                best_of: null
                total_points_games: null
                time_limit_minutes: null
                by_stage_round: []
                losers_bracket: null
                final: null
                schedule: null
                id: 1
                tournament_id: 1
                position: 0
                status: running
                closed: false
                by_lot: false
                seed: 7
                tie_order: []
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a stage
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or an entrant of its tournament.'
      tags:
      - stages
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    put:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id018
              example:
                format: single_elimination
                groups: 1
                legs: 1
                stage_rounds: null
                advance: null
                third_place: false
                final_reset: true
                advance_per_table: null
                tables_of_three: false
                remember_season: true
                form_teams: null
                name: null
                tie_breaks:
                - points
                - win_rate
                - head_to_head
                - point_difference
                - points_for
                place_points:
                - 1
                rules: null
                best_of: 3
                total_points_games: null
                time_limit_minutes: null
                by_stage_round: []
                losers_bracket: null
                final: null
                schedule: null
                id: 2
                tournament_id: 1
                position: 1
                status: pending
                closed: false
                by_lot: false
                seed: null
                tie_order: []
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`already_started`, `teams_entered`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewStage'
            example:
              format: single_elimination
              best_of: 3
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: replaceStage
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      summary: Set up a stage afresh
      description: 'Once it has started, only what contradicts nothing played can change, such as its `advance` or `stage_rounds`.


        **Access:** an organizer of the league.'
      tags:
      - stages
  /v1/stages/{stage_id}/start:
    post:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id018
              example:
                format: swiss
                groups: 1
                legs: 1
                stage_rounds: 2
                advance: 2
                third_place: false
                final_reset: true
                advance_per_table: null
                tables_of_three: false
                remember_season: true
                form_teams: null
                name: null
                tie_breaks:
                - points
                - win_rate
                - head_to_head
                - point_difference
                - points_for
                place_points:
                - 1
                rules: null
                best_of: null
                total_points_games: null
                time_limit_minutes: null
                by_stage_round: []
                losers_bracket: null
                final: null
                schedule: null
                id: 1
                tournament_id: 1
                position: 0
                status: running
                closed: false
                by_lot: false
                seed: 7
                tie_order: []
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`earlier_stage_unfinished`; `tie_at_cut`, with the `entries`; `lone_entrants`; `not_as_expected`;
            `season_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Start'
            example:
              seed: 7
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: startStage
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Start a stage
      description: 'It takes the entries, or the previous stage''s qualifiers, and makes its matches: for `swiss`, those of
        the first

        stage round. Starting it again changes nothing.


        **Access:** an organizer of the league.'
      tags:
      - stages
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/stages/{stage_id}/close:
    post:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id018
              example:
                format: swiss
                groups: 1
                legs: 1
                stage_rounds: 2
                advance: 2
                third_place: false
                final_reset: true
                advance_per_table: null
                tables_of_three: false
                remember_season: true
                form_teams: null
                name: null
                tie_breaks:
                - points
                - win_rate
                - head_to_head
                - point_difference
                - points_for
                place_points:
                - 1
                rules: null
                best_of: null
                total_points_games: null
                time_limit_minutes: null
                by_stage_round: []
                losers_bracket: null
                final: null
                schedule: null
                id: 1
                tournament_id: 1
                position: 0
                status: finished
                closed: true
                by_lot: false
                seed: 7
                tie_order:
                - 3
                - 4
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`stage_not_started`, `knockout_not_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            example: {}
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: closeStage
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: End a stage early
      description: 'Matches that have been called or begun are played out, and the rest are dropped. With no numbered tables,
        each

        stage round that has a game is played out.


        **Access:** an organizer of the league.'
      tags:
      - stages
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/stages/{stage_id}/reopen:
    post:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id018
              example:
                format: swiss
                groups: 1
                legs: 1
                stage_rounds: 2
                advance: 2
                third_place: false
                final_reset: true
                advance_per_table: null
                tables_of_three: false
                remember_season: true
                form_teams: null
                name: null
                tie_breaks:
                - points
                - win_rate
                - head_to_head
                - point_difference
                - points_for
                place_points:
                - 1
                rules: null
                best_of: null
                total_points_games: null
                time_limit_minutes: null
                by_stage_round: []
                losers_bracket: null
                final: null
                schedule: null
                id: 1
                tournament_id: 1
                position: 0
                status: running
                closed: false
                by_lot: false
                seed: 7
                tie_order:
                - 3
                - 4
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`stage_not_started`, `already_started`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            example: {}
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: reopenStage
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Reopen a closed stage, with the matches that were dropped, until the next stage starts
      description: '**Access:** an organizer of the league.'
      tags:
      - stages
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/stages/{stage_id}/reset:
    post:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id018
              example:
                format: swiss
                groups: 1
                legs: 1
                stage_rounds: 2
                advance: 2
                third_place: false
                final_reset: true
                advance_per_table: null
                tables_of_three: false
                remember_season: true
                form_teams: null
                name: null
                tie_breaks:
                - points
                - win_rate
                - head_to_head
                - point_difference
                - points_for
                place_points:
                - 1
                rules: null
                best_of: null
                total_points_games: null
                time_limit_minutes: null
                by_stage_round: []
                losers_bracket: null
                final: null
                schedule: null
                id: 1
                tournament_id: 1
                position: 0
                status: pending
                closed: false
                by_lot: false
                seed: null
                tie_order: []
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`games_begun`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Empty'
            example: {}
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: resetStage
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Undo a stage's start, before any game has begun
      description: '**Access:** an organizer of the league.'
      tags:
      - stages
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/stages/{stage_id}/pairings:
    post:
      responses:
        '200':
          description: It was there already, and nothing has changed.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id019
                $ref: '#/components/schemas/Pairings'
              example:
                stage_round: 2
                rematches: 0
                items:
                - id: 5
                  tournament_id: 1
                  stage_id: 1
                  stage_round: 2
                  title: Round 2
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 2
                    formed_from: []
                    name: Kings
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 1
                    formed_from: []
                    name: Aces
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: 1
                  called_at: '2026-10-30T19:30:00Z'
                  slip_code: 5-536664
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                - id: 6
                  tournament_id: 1
                  stage_id: 1
                  stage_round: 2
                  title: Round 2
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 4
                    formed_from: []
                    name: Jacks
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 3
                    formed_from: []
                    name: Queens
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: 2
                  called_at: '2026-10-30T19:30:00Z'
                  slip_code: 6-357672
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                next_cursor: null
                version: 152430917004418
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id019
              example:
                stage_round: 2
                rematches: 0
                items:
                - id: 5
                  tournament_id: 1
                  stage_id: 1
                  stage_round: 2
                  title: Round 2
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 2
                    formed_from: []
                    name: Kings
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 1
                    formed_from: []
                    name: Aces
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: 1
                  called_at: '2026-10-30T19:30:00Z'
                  slip_code: 5-536664
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                - id: 6
                  tournament_id: 1
                  stage_id: 1
                  stage_round: 2
                  title: Round 2
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 4
                    formed_from: []
                    name: Jacks
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 3
                    formed_from: []
                    name: Queens
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: 2
                  called_at: '2026-10-30T19:30:00Z'
                  slip_code: 6-357672
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                next_cursor: null
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`results_missing`, `results_unsigned`, `stage_round_gap`, `stage_not_started`, `stage_closed`, `not_swiss`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPairings'
            example:
              stage_round: 2
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: pairStageRound
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Pair the next Swiss stage round
      description: '**Access:** an organizer of the league.'
      tags:
      - stages
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/stages/{stage_id}/pairings/{stage_round}:
    get:
      parameters:
      - in: query
        name: limit
        description: How many matches at most.
        schema:
          type: integer
          default: 2048
          minimum: 1
          maximum: 2048
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id019
              example:
                stage_round: 2
                rematches: 0
                items:
                - id: 5
                  tournament_id: 1
                  stage_id: 1
                  stage_round: 2
                  title: Round 2
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 2
                    formed_from: []
                    name: Kings
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 1
                    formed_from: []
                    name: Aces
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: 1
                  called_at: '2026-10-30T19:30:00Z'
                  slip_code: 5-536664
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                - id: 6
                  tournament_id: 1
                  stage_id: 1
                  stage_round: 2
                  title: Round 2
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 4
                    formed_from: []
                    name: Jacks
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 3
                    formed_from: []
                    name: Queens
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: 2
                  called_at: '2026-10-30T19:30:00Z'
                  slip_code: 6-357672
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                next_cursor: null
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: getPairings
      summary: Read a stage round's matches, and how many are rematches
      description: 'Unless you set a `limit`, every stage round that the server draws fits in one page. Only one of `fixtures`
        or

        `open_play` can be longer.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public, or an entrant
        of its tournament.'
      tags:
      - stages
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    - in: path
      name: stage_round
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
      description: The round of the stage to cover, from 1.
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: unpairStageRound
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`games_begun`, `stage_not_started`, `stage_closed`, `not_swiss`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Undo the latest Swiss pairings, before any game has begun
      description: '**Access:** an organizer of the league.'
      tags:
      - stages
  /v1/stages/{stage_id}/time-call:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: &id024
                $ref: '#/components/schemas/MatchPage'
              example:
                items:
                - id: 3
                  tournament_id: 1
                  stage_id: 1
                  stage_round: 1
                  title: Round 1
                  group: null
                  bracket: null
                  status: in_progress
                  sides:
                  - entry_ids:
                    - 1
                    formed_from: []
                    name: Aces
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 4
                    formed_from: []
                    name: Jacks
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: 1
                  called_at: '2026-10-30T19:30:00Z'
                  slip_code: 3-478227
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids:
                  - 4
                  next_game_number: null
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                next_cursor: null
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`would_void_matches`: later matches of a tournament have been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StageTimeCall'
            example:
              stage_round: 1
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: callTimeOnStage
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Call time on every game under way in a stage round
      description: '**Access:** an organizer of the league.'
      tags:
      - stages
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/stages/{stage_id}/standings:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: group
        schema:
          type: integer
          minimum: 1
          maximum: 2048
        required: false
        description: Only those in this group, from 1.
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StageStandingPage'
              example:
                items:
                - rank: 1
                  id: 1
                  name: Aces
                  played: 1
                  wins: 1
                  losses: 0
                  forfeits: 0
                  win_rate: 1.0
                  points: 1
                  points_for: 131
                  points_against: 111
                  point_difference: 20
                  average_place: 1.0
                  decided_by: points
                  adjustment: 0
                  points_per_game: 1.0
                  head_to_head: null
                  head_to_head_difference: null
                  buchholz: null
                  sonneborn_berger: null
                  group: null
                  active: true
                  status: active
                  goes_on: true
                  tied_at_cut: false
                  buy_backs: 0
                - rank: 2
                  id: 2
                  name: Kings
                  played: 1
                  wins: 1
                  losses: 0
                  forfeits: 0
                  win_rate: 1.0
                  points: 0
                  points_for: 310
                  points_against: 220
                  point_difference: 90
                  average_place: 1.0
                  decided_by: win_rate
                  adjustment: -1
                  points_per_game: 0.0
                  head_to_head: null
                  head_to_head_difference: null
                  buchholz: null
                  sonneborn_berger: null
                  group: null
                  active: true
                  status: active
                  goes_on: true
                  tied_at_cut: false
                  buy_backs: 0
                - rank: 3
                  id: 4
                  name: Jacks
                  played: 1
                  wins: 0
                  losses: 1
                  forfeits: 0
                  win_rate: 0.0
                  points: 0
                  points_for: 111
                  points_against: 131
                  point_difference: -20
                  average_place: 2.0
                  decided_by: point_difference
                  adjustment: 0
                  points_per_game: 0.0
                  head_to_head: null
                  head_to_head_difference: null
                  buchholz: null
                  sonneborn_berger: null
                  group: null
                  active: true
                  status: active
                  goes_on: false
                  tied_at_cut: false
                  buy_backs: 0
                - rank: 4
                  id: 3
                  name: Queens
                  played: 1
                  wins: 0
                  losses: 1
                  forfeits: 0
                  win_rate: 0.0
                  points: 0
                  points_for: 220
                  points_against: 310
                  point_difference: -90
                  average_place: 2.0
                  decided_by: null
                  adjustment: 0
                  points_per_game: 0.0
                  head_to_head: null
                  head_to_head_difference: null
                  buchholz: null
                  sonneborn_berger: null
                  group: null
                  active: true
                  status: active
                  goes_on: false
                  tied_at_cut: false
                  buy_backs: 0
                next_cursor: null
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: getStageStandings
      summary: Read a stage's table, group by group
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or an entrant of its tournament.'
      tags:
      - stages
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/stages/{stage_id}/tie-order:
    put:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id018
              example:
                format: swiss
                groups: 1
                legs: 1
                stage_rounds: 2
                advance: 2
                third_place: false
                final_reset: true
                advance_per_table: null
                tables_of_three: false
                remember_season: true
                form_teams: null
                name: null
                tie_breaks:
                - points
                - win_rate
                - head_to_head
                - point_difference
                - points_for
                place_points:
                - 1
                rules: null
                best_of: null
                total_points_games: null
                time_limit_minutes: null
                by_stage_round: []
                losers_bracket: null
                final: null
                schedule: null
                id: 1
                tournament_id: 1
                position: 0
                status: running
                closed: false
                by_lot: false
                seed: 7
                tie_order:
                - 3
                - 4
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`would_void_matches`: later matches of a tournament have been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TieOrder'
            example:
              entry_ids:
              - 3
              - 4
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: setTieOrder
      summary: Settle a tie that no rule breaks
      description: '**Access:** an organizer of the league.'
      tags:
      - stages
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/stages/{stage_id}/rules:
    get:
      parameters:
      - in: query
        name: card_play
        description: Also say who leads, what must be played and what wins a trick, even if that is as usual.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id002
              example:
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                sections:
                - heading: Winning
                  sentences:
                  - The game ends when a team has 300 points or more after a round.
                  - The highest score then wins.
                  - If the top score is shared, everyone plays another round until one team leads alone.
                - heading: Bidding
                  sentences:
                  - The deal moves one seat on each round. The player after the dealer bids first.
                - heading: Scoring
                  sentences:
                  - Making the bid scores 10 points for each trick bid.
                  - Falling short is a set, and loses 10 for each trick bid.
                  - Each trick over the bid is a bag, and scores 1 point.
                  - Gathering 5 bags costs 50 points, and any spare bags carry over.
                - heading: Nil
                  sentences:
                  - 'A bid of 0 is nil: it wins 100 points for taking no trick, and loses as many otherwise.'
                  - A failed nil's tricks count toward the partner's bid, and for nothing if both bid nil.
                text: 'Winning

                  - The game ends when a team has 300 points or more after a round.

                  - The highest score then wins.

                  - If the top score is shared, everyone plays another round until one team leads alone.


                  Bidding

                  - The deal moves one seat on each round. The player after the dealer bids first.


                  Scoring

                  - Making the bid scores 10 points for each trick bid.

                  - Falling short is a set, and loses 10 for each trick bid.

                  - Each trick over the bid is a bag, and scores 1 point.

                  - Gathering 5 bags costs 50 points, and any spare bags carry over.


                  Nil

                  - A bid of 0 is nil: it wins 100 points for taking no trick, and loses as many otherwise.

                  - A failed nil''s tricks count toward the partner''s bid, and for nothing if both bid nil.'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: describeStageRules
      summary: Read a stage's rules in plain English
      description: 'The sections give its match length and clock too, and end with what differs in a stage round, the losers''
        bracket or

        the final. `rules` is as it stands before those change it.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public, or an entrant
        of its tournament.'
      tags:
      - stages
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/stages/{stage_id}/adjustments:
    post:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema: &id020
                $ref: '#/components/schemas/StageAdjustment'
              example:
                id: 1
                stage_id: 1
                entry_id: 2
                points: -1
                reason: Late
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`would_void_matches`: later matches of a tournament have been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewStageAdjustment'
            example:
              entry_id: 2
              points: -1
              reason: Late
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: adjustStagePoints
      summary: Give or take away an entry's stage points
      description: '**Access:** an organizer of the league.'
      tags:
      - stages
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StageAdjustmentPage'
              example:
                items:
                - id: 1
                  stage_id: 1
                  entry_id: 2
                  points: -1
                  reason: Late
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: listStageAdjustments
      summary: List a stage's points adjustments
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or an entrant of its tournament.'
      tags:
      - stages
  /v1/stage-adjustments/{stage_adjustment_id}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: getStageAdjustment
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id020
              example:
                id: 1
                stage_id: 1
                entry_id: 2
                points: -1
                reason: Late
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a stage's points adjustment
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or an entrant of its tournament.'
      tags:
      - stages
    parameters:
    - in: path
      name: stage_adjustment_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    delete:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`would_void_matches`: later matches of a tournament have been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: removeStageAdjustment
      summary: Remove a stage's points adjustment
      description: '**Access:** an organizer of the league.'
      tags:
      - stages
  /v1/tournaments/{tournament_id}/copy:
    post:
      responses:
        '200':
          description: It was there already, and nothing has changed.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id014
              example:
                id: 4
                league_id: 1
                season_id: 1
                name: Week 2
                mode: partners
                status: registering
                takes_teams: true
                ranked: true
                check_in: false
                sign_off: false
                tables: 2
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                stages:
                - format: open_play
                  groups: 1
                  legs: 1
                  stage_rounds: null
                  advance: null
                  third_place: false
                  final_reset: true
                  advance_per_table: null
                  tables_of_three: false
                  remember_season: true
                  form_teams: null
                  name: null
                  tie_breaks:
                  - points
                  - win_rate
                  - head_to_head
                  - point_difference
                  - points_for
                  place_points:
                  - 1
                  rules: null
                  best_of: null
                  total_points_games: null
                  time_limit_minutes: null
                  by_stage_round: []
                  losers_bracket: null
                  final: null
                  schedule: null
                  id: 5
                  tournament_id: 4
                  position: 0
                  status: pending
                  closed: false
                  by_lot: false
                  seed: null
                  tie_order: []
                  version: 152430917004418
                created_at: '2026-10-30T19:30:00Z'
                starts_at: null
                venue: null
                description: null
                announcement: null
                sign_up:
                  open: false
                  max_entries: null
                  closes_at: null
                  fee: null
                  payment_url: null
                max_buy_backs: 1
                version: 152430917004418
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id014
              example:
                id: 4
                league_id: 1
                season_id: 1
                name: Week 2
                mode: partners
                status: registering
                takes_teams: true
                ranked: true
                check_in: false
                sign_off: false
                tables: 2
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                stages:
                - format: open_play
                  groups: 1
                  legs: 1
                  stage_rounds: null
                  advance: null
                  third_place: false
                  final_reset: true
                  advance_per_table: null
                  tables_of_three: false
                  remember_season: true
                  form_teams: null
                  name: null
                  tie_breaks:
                  - points
                  - win_rate
                  - head_to_head
                  - point_difference
                  - points_for
                  place_points:
                  - 1
                  rules: null
                  best_of: null
                  total_points_games: null
                  time_limit_minutes: null
                  by_stage_round: []
                  losers_bracket: null
                  final: null
                  schedule: null
                  id: 5
                  tournament_id: 4
                  position: 0
                  status: pending
                  closed: false
                  by_lot: false
                  seed: null
                  tie_order: []
                  version: 152430917004418
                created_at: '2026-10-30T19:30:00Z'
                starts_at: null
                venue: null
                description: null
                announcement: null
                sign_up:
                  open: false
                  max_entries: null
                  closes_at: null
                  fee: null
                  payment_url: null
                max_buy_backs: 1
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`season_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCopy'
            example:
              name: Week 2
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: copyTournament
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Copy a tournament's set-up and field
      description: 'The copy has none of its results, links, registrations, waiting list or dates, and its sign-up is closed.
        The

        disqualified, the retired and the erased are left out, and teams that a draw made are lone players again. The same

        request within a minute answers with the same copy, unless that has started.


        **Access:** an organizer of the league.'
      tags:
      - nights
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/entries/{entry_id}/re-enter:
    post:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: buyBack
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id016
              example:
                id: 18
                tournament_id: 4
                seed: 2
                name: Kings
                team_id: 2
                player_id: null
                status: active
                checked_in: false
                in_draw: true
                fixed_table: null
                stand_in_ids: []
                player_names:
                - Ben
                - Dee
                signed_up: false
                place_in_line: null
                buy_backs: 1
                formed_from: []
                team_entry_id: null
                version: 152430917004418
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`buy_back_refused`, `stage_not_started`, `stage_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Buy an entry back into the first stage
      description: 'In open play it gets a fresh record, and in a knockout the empty side of a bye. The tournament''s `max_buy_backs`

        limits how often. A repeat changes nothing until the entry has finished another match.


        **Access:** an organizer of the league.'
      tags:
      - nights
    parameters:
    - in: path
      name: entry_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    delete:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id016
              example:
                id: 18
                tournament_id: 4
                seed: 2
                name: Kings
                team_id: 2
                player_id: null
                status: active
                checked_in: false
                in_draw: true
                fixed_table: null
                stand_in_ids: []
                player_names:
                - Ben
                - Dee
                signed_up: false
                place_in_line: null
                buy_backs: 0
                formed_from: []
                team_entry_id: null
                version: 152430917004418
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`buy_back_refused`: it has played since. `would_void_matches`: later matches of a tournament have
            been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: undoBuyBack
      summary: Undo an entry's latest buy-back
      description: '**Access:** an organizer of the league.'
      tags:
      - nights
  /v1/leagues/{league_id}/table-cards:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema: *id021
              example:
                items:
                - id: 7
                  league_id: 1
                  name: League card for table 1
                  role: scoring_link
                  game_id: null
                  match_id: null
                  tournament_id: null
                  table: 1
                  entry_id: null
                  league_card: true
                  expired: false
                  expires_at: null
                  issued_by: null
                  created_at: '2026-10-30T19:30:00Z'
                  revoked_at: null
                  last_used_at: null
                  token: spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                  url: http://127.0.0.1:8000/pad#token=spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                - id: 8
                  league_id: 1
                  name: League card for table 2
                  role: scoring_link
                  game_id: null
                  match_id: null
                  tournament_id: null
                  table: 2
                  entry_id: null
                  league_card: true
                  expired: false
                  expires_at: null
                  issued_by: null
                  created_at: '2026-10-30T19:30:00Z'
                  revoked_at: null
                  last_used_at: null
                  token: spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                  url: http://127.0.0.1:8000/pad#token=spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                next_cursor: null
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTableCards'
            example:
              tables:
              - 1
              - 2
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: issueLeagueCards
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Issue table cards that last from night to night
      description: 'Each is a scoring link for its table, in whichever tournament the cards are switched on for. Cards issued
        earlier

        keep working.


        **Access:** an organizer of the league.'
      tags:
      - nights
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: getLeagueCards
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id022
                $ref: '#/components/schemas/TableCards'
              example:
                tables:
                - 1
                - 2
                tournament_id: 4
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: See which tables have cards, and which tournament they are switched on for
      description: '**Access:** an organizer of the league.'
      tags:
      - nights
    put:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id022
              example:
                tables:
                - 1
                - 2
                tournament_id: 4
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`no_table_cards`, `tournament_finished`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CardSwitch'
            example:
              tournament_id: 4
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: switchLeagueCards
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      summary: Switch the league's table cards on for one tournament, or off
      description: 'From then on they reach nothing of any other tournament.


        **Access:** an organizer of the league.'
      tags:
      - nights
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: revokeLeagueCards
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Revoke all of the league's table cards
      description: '**Access:** an organizer of the league.'
      tags:
      - nights
  /v1/stages/{stage_id}/clock:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: getClock
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id023
                $ref: '#/components/schemas/Clock'
              example:
                stage_id: 1
                status: running
                started_at: '2026-10-30T19:30:00Z'
                minutes: 40
                extra_minutes: 0
                ends_at: '2026-10-30T19:30:00Z'
                paused_seconds_left: null
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read the room's clock
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or an entrant of its tournament.'
      tags:
      - paper
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    post:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id023
              example:
                stage_id: 1
                status: running
                started_at: '2026-10-30T19:30:00Z'
                minutes: 40
                extra_minutes: 0
                ends_at: '2026-10-30T19:30:00Z'
                paused_seconds_left: null
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`clock_running`, `clock_stopped`, `stage_not_started`, `stage_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClockChange'
            example:
              minutes: 40
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: changeClock
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Start, pause, resume, extend or stop the room's clock
      description: 'Until it is stopped, it takes the place of the own clock of each of the stage''s games. A repeat changes
        nothing,

        since `extra_minutes` is the extra time in all. When it runs out, a person still calls time.


        **Access:** an organizer of the league.'
      tags:
      - paper
  /v1/tournaments/{tournament_id}/slip:
    get:
      parameters:
      - in: query
        name: code
        description: A match's `slip_code`. The hyphen may be left out.
        schema:
          type: string
          minLength: 1
          maxLength: 40
        required: true
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id025
                $ref: '#/components/schemas/Match'
              example:
                id: 3
                tournament_id: 1
                stage_id: 1
                stage_round: 1
                title: Round 1
                group: null
                bracket: null
                status: in_progress
                sides:
                - entry_ids:
                  - 1
                  formed_from: []
                  name: Aces
                  source: null
                  place: null
                  score: null
                  games_won: 0
                  forfeited: false
                  absent: false
                  advances: false
                  may_sign_off: false
                  bought_back: false
                - entry_ids:
                  - 4
                  formed_from: []
                  name: Jacks
                  source: null
                  place: null
                  score: null
                  games_won: 0
                  forfeited: false
                  absent: false
                  advances: false
                  may_sign_off: false
                  bought_back: false
                winner: null
                table: 1
                called_at: '2026-10-30T19:30:00Z'
                slip_code: 3-478227
                scheduled_at: null
                games: 1
                total_points: false
                game_ids:
                - 4
                next_game_number: null
                walkover: false
                awaiting_sign_off: false
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`slip_outdated`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: findSlip
      summary: Find the match of a score slip, by its code
      description: 'It is refused if the match''s sides have changed since the slip was printed. Send the answer''s `version`
        in

        `If-Match` with the result, so that they can''t change in between.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - paper
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/stages/{stage_id}/matches:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: group
        schema:
          type: integer
          minimum: 1
          maximum: 2048
        required: false
        description: Only those in this group, from 1.
      - in: query
        name: status
        schema:
          type: string
          enum:
          - waiting
          - ready
          - in_progress
          - finished
          - bye
        required: false
        description: Only those with this status.
      - in: query
        name: stage_round
        schema:
          type: integer
          minimum: 1
          maximum: 10000
        required: false
        description: The round of the stage to cover, from 1.
      - in: query
        name: entry_id
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
        description: Only those of this entry.
      - in: query
        name: bracket
        schema:
          type: string
          enum:
          - winners
          - losers
          - third_place
          - final
          - reset
        required: false
        description: Only those in this part of a knockout.
      - in: query
        name: table
        schema:
          type: integer
          minimum: 1
          maximum: 1024
        required: false
        description: Only those at this table.
      - in: query
        name: awaiting_sign_off
        description: Only the matches whose result waits for a sign-off, or only the others.
        schema:
          type: boolean
        required: false
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id024
              example:
                items:
                - id: 3
                  tournament_id: 1
                  stage_id: 1
                  stage_round: 1
                  title: Round 1
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 1
                    formed_from: []
                    name: Aces
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 3
                    formed_from: []
                    name: Queens
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: 1
                  called_at: '2026-10-30T19:30:00Z'
                  slip_code: 3-387338
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                - id: 4
                  tournament_id: 1
                  stage_id: 1
                  stage_round: 1
                  title: Round 1
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 2
                    formed_from: []
                    name: Kings
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 4
                    formed_from: []
                    name: Jacks
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: 2
                  called_at: '2026-10-30T19:30:00Z'
                  slip_code: 4-806545
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                next_cursor: null
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: listMatches
      summary: List a stage's matches, in playing order
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or an entrant of its tournament.'
      tags:
      - matches
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema: *id024
              example:
                items:
                - id: 7
                  tournament_id: 2
                  stage_id: 3
                  stage_round: 1
                  title: Round 1
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 11
                    formed_from: []
                    name: Team 1
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 12
                    formed_from: []
                    name: Team 2
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: null
                  called_at: null
                  slip_code: 7-264719
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                next_cursor: null
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`entry_not_free`, `matches_are_drawn`, `stage_not_started`, `stage_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatches'
            example:
              matches:
              - entry_ids:
                - 11
                - 12
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: false
        also: []
      operationId: addMatches
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Add matches to a stage of open play or fixtures
      description: 'Only an organizer can add fixtures.


        **Access:** a scorekeeper or an organizer of the league.'
      tags:
      - matches
  /v1/stages/{stage_id}/sit-outs:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: stage_round
        schema:
          type: integer
          minimum: 1
          maximum: 10000
        required: false
        description: The round of the stage to cover, from 1.
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SitOutPage'
              example:
                items: []
                next_cursor: null
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - entrant
      operationId: listSitOuts
      summary: List who sits out each stage round of a round robin or a mixer
      description: 'It covers the active entries, each from when it last arrived. In other formats, a bye is a match.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public, or an entrant
        of its tournament.'
      tags:
      - matches
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/matches/{match_id}:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: getMatch
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id025
              example:
                id: 3
                tournament_id: 1
                stage_id: 1
                stage_round: 1
                title: Round 1
                group: null
                bracket: null
                status: ready
                sides:
                - entry_ids:
                  - 1
                  formed_from: []
                  name: Aces
                  source: null
                  place: null
                  score: null
                  games_won: 0
                  forfeited: false
                  absent: false
                  advances: false
                  may_sign_off: false
                  bought_back: false
                - entry_ids:
                  - 4
                  formed_from: []
                  name: Jacks
                  source: null
                  place: null
                  score: null
                  games_won: 0
                  forfeited: false
                  absent: false
                  advances: false
                  may_sign_off: false
                  bought_back: false
                winner: null
                table: 1
                called_at: '2026-10-30T19:30:00Z'
                slip_code: 3-478227
                scheduled_at: null
                games: 1
                total_points: false
                game_ids: []
                next_game_number: 1
                walkover: false
                awaiting_sign_off: false
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a match
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public,
        or a scoring link that reaches it, or an entrant of its tournament.'
      tags:
      - matches
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    patch:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id025
              example:
                id: 7
                tournament_id: 2
                stage_id: 3
                stage_round: 1
                title: Round 1
                group: null
                bracket: null
                status: ready
                sides:
                - entry_ids:
                  - 11
                  formed_from: []
                  name: Team 1
                  source: null
                  place: null
                  score: null
                  games_won: 0
                  forfeited: false
                  absent: false
                  advances: false
                  may_sign_off: false
                  bought_back: false
                - entry_ids:
                  - 12
                  formed_from: []
                  name: Team 2
                  source: null
                  place: null
                  score: null
                  games_won: 0
                  forfeited: false
                  absent: false
                  advances: false
                  may_sign_off: false
                  bought_back: false
                winner: null
                table: null
                called_at: null
                slip_code: 7-264719
                scheduled_at: '2026-11-13T19:30:00Z'
                games: 1
                total_points: false
                game_ids: []
                next_game_number: 1
                walkover: false
                awaiting_sign_off: false
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`match_not_ready`; `table_busy`, with the `matches`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchChanges'
            example:
              scheduled_at: '2026-11-13T19:30:00Z'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: changeMatch
      summary: Move a match to another table or time
      description: '**Access:** an organizer of the league.'
      tags:
      - matches
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: removeMatch
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`games_begun`, `matches_are_drawn`. `would_void_matches`: later matches of a tournament have been
            called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Remove a fixture, or a match of open play, that has not begun
      description: '**Access:** an organizer of the league.'
      tags:
      - matches
  /v1/matches/{match_id}/seats:
    get:
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: listSeats
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatPage'
              example:
                items:
                - seat: 0
                  side: 0
                  player_name: Ada
                - seat: 1
                  side: 1
                  player_name: null
                - seat: 2
                  side: 0
                  player_name: Cy
                - seat: 3
                  side: 1
                  player_name: null
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: List who would sit where in a game started now
      description: 'Any of these seats may be its `first_dealer`. There are none until the match''s sides are known.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public, or a scoring
        link that reaches it, or an entrant of its tournament.'
      tags:
      - matches
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/matches/{match_id}/swap:
    post:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id024
              example:
                items:
                - id: 3
                  tournament_id: 1
                  stage_id: 1
                  stage_round: 1
                  title: Round 1
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 1
                    formed_from: []
                    name: Aces
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 4
                    formed_from: []
                    name: Jacks
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: 1
                  called_at: '2026-10-30T19:30:00Z'
                  slip_code: 3-478227
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                - id: 4
                  tournament_id: 1
                  stage_id: 1
                  stage_round: 1
                  title: Round 1
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 2
                    formed_from: []
                    name: Kings
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 3
                    formed_from: []
                    name: Queens
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: 2
                  called_at: '2026-10-30T19:30:00Z'
                  slip_code: 4-133268
                  scheduled_at: null
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                next_cursor: null
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`games_begun`, `not_swappable`, `not_as_expected`. `would_void_matches`: later matches of a tournament
            have been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Swap'
            example:
              side: 1
              other_match_id: 4
              other_side: 1
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: swapSides
      summary: Swap two sides before they play
      description: '**Access:** an organizer of the league.'
      tags:
      - matches
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/matches/{match_id}/games:
    post:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      responses:
        '200':
          description: It was there already, and nothing has changed.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: true
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Jacks
                  team_id: 4
                  player_ids: []
                  player_names: []
                  seats_known: false
                next_round:
                  number: 1
                  dealer: 3
                  first_bidder: 0
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds: []
                id: 4
                league_id: 1
                season_id: 1
                tournament_id: 1
                match_id: 3
                external_id: null
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 1
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id008
              example:
                mode: partners
                seats: 4
                first_dealer: 3
                rules:
                  target_score: 300
                  losing_score: null
                  max_rounds: null
                  nil_bonus: 100
                  blind_nil_bonus: null
                  blind_deficit: 0
                  failed_nil_tricks: partner
                  bag_points: 1
                  bag_limit: 5
                  bag_penalty: 50
                  bags_carry_over: true
                  set_scoring: minus_bid
                  tricks_per_round: null
                  min_bid: null
                  max_bid: null
                  banned_bids: []
                  min_table_bid: null
                  min_rounds: null
                  special_bids: []
                  first_round_bids_itself: false
                  first_round_min_tricks: null
                  max_sets: null
                  max_consecutive_sets: null
                  penalties: []
                  boston_wins: false
                  spades_lead_any_time: false
                  top_trumps: []
                  removed_cards: []
                  bids_by_team: false
                  boston_points: null
                  set_at_double_bid: false
                  win_by: null
                  blind_nil_deficit: null
                  min_player_bid: null
                  exact_bids_banned: false
                  one_nil_per_team: false
                  failed_nil_is_set: false
                  notes: null
                status: in_progress
                winner: null
                ended_by: null
                last_round: null
                sides:
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Aces
                  team_id: 1
                  player_ids:
                  - 1
                  - 3
                  player_names:
                  - Ada
                  - Cy
                  seats_known: true
                - score: 0
                  bags: 0
                  place: 1
                  sets: 0
                  out: false
                  name: Jacks
                  team_id: 4
                  player_ids: []
                  player_names: []
                  seats_known: false
                next_round:
                  number: 1
                  dealer: 3
                  first_bidder: 0
                  tie_break: false
                  short_lead: null
                  tricks: 13
                  takes_bids: true
                  blind_allowed:
                  - false
                  - false
                  blind_nil_allowed:
                  - false
                  - false
                  blind_contract_allowed:
                  - false
                  - false
                  bids: null
                  blind: null
                rounds: []
                id: 3
                league_id: 1
                season_id: 1
                tournament_id: 1
                match_id: 3
                external_id: null
                ranked: true
                played_at: '2026-10-30T19:30:00Z'
                finished_at: null
                updated_at: '2026-10-30T19:30:00Z'
                clock_ends_at: null
                clock_paused_seconds_left: null
                result: null
                forfeited: []
                blind_on_offer: false
                version: 1
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`match_not_ready`, `match_finished`, `game_in_progress`, `game_gap`, `game_differs`. `would_void_matches`:
            later matches of a tournament have been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatchGame'
            example:
              number: 1
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: startMatchGame
      summary: Start a game of a match, or enter its result from paper
      description: 'Safe to repeat. The game''s sides are in the match''s order, less any that are absent. A scorekeeper or
        an

        organizer corrects a walkover by sending its real `result` here, with a score for every side.


        **Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant whose own
        it is.'
      tags:
      - matches
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/matches/{match_id}/forfeit:
    post:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id025
              example:
                id: 9
                tournament_id: 2
                stage_id: 3
                stage_round: 1
                title: Round 1
                group: null
                bracket: null
                status: finished
                sides:
                - entry_ids:
                  - 11
                  formed_from: []
                  name: Team 1
                  source: null
                  place: 1
                  score: null
                  games_won: 1
                  forfeited: false
                  absent: false
                  advances: false
                  may_sign_off: false
                  bought_back: false
                - entry_ids:
                  - 12
                  formed_from: []
                  name: Team 2
                  source: null
                  place: 2
                  score: null
                  games_won: 0
                  forfeited: true
                  absent: false
                  advances: false
                  may_sign_off: false
                  bought_back: false
                winner: 0
                table: null
                called_at: null
                slip_code: 9-545965
                scheduled_at: null
                games: 1
                total_points: false
                game_ids:
                - 6
                next_game_number: null
                walkover: false
                awaiting_sign_off: false
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`match_not_ready`, `match_finished`, `others_can_play`. `would_void_matches`: later matches of a tournament
            have been called or begun, and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MatchForfeit'
            example:
              forfeited:
              - 1
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: forfeitMatch
      summary: Forfeit a whole match, however many games it has
      description: 'The game under way, or else the next, is stored as forfeited. To undo it, void that game or remove its
        result.


        **Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant whose own
        it is.'
      tags:
      - matches
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/matches/{match_id}/sign-off:
    post:
      parameters:
      - in: query
        name: void_dependents
        description: 'For an organizer: go ahead, and re-seat or void the matches that this change disturbs.'
        schema:
          type: boolean
        required: false
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id025
              example:
                id: 4
                tournament_id: 1
                stage_id: 1
                stage_round: 1
                title: Round 1
                group: null
                bracket: null
                status: finished
                sides:
                - entry_ids:
                  - 2
                  formed_from: []
                  name: Kings
                  source: null
                  place: 1
                  score: 310
                  games_won: 1
                  forfeited: false
                  absent: false
                  advances: false
                  may_sign_off: false
                  bought_back: false
                - entry_ids:
                  - 3
                  formed_from: []
                  name: Queens
                  source: null
                  place: 2
                  score: 220
                  games_won: 0
                  forfeited: false
                  absent: false
                  advances: false
                  may_sign_off: false
                  bought_back: false
                winner: 0
                table: 2
                called_at: '2026-10-30T19:30:00Z'
                slip_code: 4-133268
                scheduled_at: null
                games: 1
                total_points: false
                game_ids:
                - 5
                next_game_number: null
                walkover: false
                awaiting_sign_off: false
                version: 152430917004418
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`no_result_to_sign`. `would_void_matches`: later matches of a tournament have been called or begun,
            and would be wrong.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also:
        - entrant
      operationId: signOffMatch
      summary: Agree to a result that came from a table, so that its sides move on
      description: 'An entrant can sign only for a side that lost. Send the match''s `version` in `If-Match`, so that a result
        which

        has changed since it was read is never signed. Safe to repeat.


        **Access:** an organizer of the league, or an entrant whose own it is.'
      tags:
      - matches
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/matches/{match_id}/scoring-links:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema: *id009
              example:
                id: 5
                league_id: 1
                name: Match 3
                role: scoring_link
                game_id: null
                match_id: 3
                tournament_id: null
                table: null
                entry_id: null
                league_card: false
                expired: false
                expires_at: null
                issued_by: null
                created_at: '2026-10-30T19:30:00Z'
                revoked_at: null
                last_used_at: null
                token: spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
                url: http://127.0.0.1:8000/pad#token=spades_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLink'
            example: {}
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: issueMatchLink
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Issue a scoring link for one match
      description: '**Access:** an organizer of the league.'
      tags:
      - matches
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/matches:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: from
        description: The first day, such as 2027-03-05, or a time with its zone.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: to
        description: The last day, which is included, or a time with its zone.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: time_zone
        description: The zone of the days in `from` and `to`. By default, each match's own `time_zone`.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: team_id
        description: Only this team's matches.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: player_id
        description: 'Only this player''s matches: alone, with a team, or as a stand-in.'
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: tournament_id
        description: Only this tournament's matches.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: season_id
        description: Only the matches of this season's tournaments. By default, every season's.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: status
        description: Only the matches with this status.
        schema:
          type: string
          enum:
          - waiting
          - ready
          - in_progress
          - finished
          - bye
        required: false
      - in: query
        name: unfinished
        description: Only the matches that are still to be finished, or only the others.
        schema:
          type: boolean
        required: false
      - in: query
        name: dated
        description: Only the matches that have a date, or only those that have none.
        schema:
          type: boolean
        required: false
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueMatchPage'
              example:
                items:
                - id: 11
                  tournament_id: 5
                  stage_id: 6
                  stage_round: 1
                  title: Round 1
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 19
                    formed_from: []
                    name: Aces
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 20
                    formed_from: []
                    name: Kings
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: null
                  called_at: null
                  slip_code: 11-135795
                  scheduled_at: '2026-11-15T01:00:00Z'
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                  tournament_name: Fridays
                  venue: null
                  time_zone: America/Chicago
                  time_limit_minutes: null
                  on_schedule: false
                next_cursor: '1794704400000000_11'
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: listLeagueMatches
      summary: List the matches of all of a league's tournaments, by date
      description: 'Those with no date come last.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - schedules
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/calendar.ics:
    get:
      parameters:
      - in: query
        name: from
        description: The first day, such as 2027-03-05, or a time with its zone.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: to
        description: The last day, which is included, or a time with its zone.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: time_zone
        description: The zone of the days in `from` and `to`. By default, each match's own `time_zone`.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: team_id
        description: Only this team's matches.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: player_id
        description: 'Only this player''s matches: alone, with a team, or as a stand-in.'
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: tournament_id
        description: Only this tournament's matches.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: season_id
        description: Only the matches of this season's tournaments. By default, every season's.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: status
        description: Only the matches with this status.
        schema:
          type: string
          enum:
          - waiting
          - ready
          - in_progress
          - finished
          - bye
        required: false
      - in: query
        name: unfinished
        description: Only the matches that are still to be finished, or only the others.
        schema:
          type: boolean
        required: false
      - in: query
        name: token
        description: The secret of a token with the role `calendar`. No other token is taken here.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: The calendar.
          headers:
            ETag:
              schema:
                type: string
          content:
            text/calendar:
              schema:
                type: string
              example: "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Spades//League calendar//EN\r\nMETHOD:PUBLISH\r\nNAME:Aces
                · Friday night\r\nX-WR-CALNAME:Aces · Friday night\r\nREFRESH-INTERVAL;VALUE=DURATION:PT1H\r\nBEGIN:VEVENT\r\nSUMMARY:Aces
                v Kings\r\nDTSTART:20261115T010000Z\r\nDTEND:20261115T023000Z\r\nDTSTAMP:20261030T193000Z\r\nUID:match-11@20261030193000000000.spades\r\nSEQUENCE:220\r\nDESCRIPTION:Fridays
                · Round 1\r\nLAST-MODIFIED:20261030T193000Z\r\nEND:VEVENT\r\nBEGIN:VEVENT\r\nSUMMARY:Kings v Aces\r\nDTSTART:20261121T010000Z\r\nDTEND:20261121T023000Z\r\nDTSTAMP:20261030T193000Z\r\nUID:match-12@20261030193000000000.spades\r\nSEQUENCE:220\r\nDESCRIPTION:Fridays
                · Round 2\r\nLAST-MODIFIED:20261030T193000Z\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also:
        - calendar
      operationId: readCalendar
      summary: Subscribe to a league's dated matches
      description: 'It holds at most 2,000: the earliest that are still to be finished, and then the latest that are over.

        Byes and walkovers are left out. For a private league, issue a token with the role `calendar`, and use its `url`.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public, or a calendar
        token, sent as `token` in the query.'
      tags:
      - schedules
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/matches/{match_id}/postpone:
    post:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id025
              example:
                id: 11
                tournament_id: 5
                stage_id: 6
                stage_round: 1
                title: Round 1
                group: null
                bracket: null
                status: ready
                sides:
                - entry_ids:
                  - 19
                  formed_from: []
                  name: Aces
                  source: null
                  place: null
                  score: null
                  games_won: 0
                  forfeited: false
                  absent: false
                  advances: false
                  may_sign_off: false
                  bought_back: false
                - entry_ids:
                  - 20
                  formed_from: []
                  name: Kings
                  source: null
                  place: null
                  score: null
                  games_won: 0
                  forfeited: false
                  absent: false
                  advances: false
                  may_sign_off: false
                  bought_back: false
                winner: null
                table: null
                called_at: null
                slip_code: 11-135795
                scheduled_at: '2026-11-15T01:00:00Z'
                games: 1
                total_points: false
                game_ids: []
                next_game_number: 1
                walkover: false
                awaiting_sign_off: false
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`not_postponed`, with its `cause`; `stage_not_started`; `stage_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Postponement'
            example:
              was_at: '2026-11-14T01:00:00Z'
              scheduled_at: '2026-11-15T01:00:00Z'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: postponeMatch
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Postpone a match
      description: 'With `push_later`, the other matches of its stage round stay where they are.


        **Access:** an organizer of the league.'
      tags:
      - schedules
    parameters:
    - in: path
      name: match_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/stages/{stage_id}/postpone:
    post:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id024
              example:
                items:
                - id: 11
                  tournament_id: 5
                  stage_id: 6
                  stage_round: 1
                  title: Round 1
                  group: null
                  bracket: null
                  status: ready
                  sides:
                  - entry_ids:
                    - 19
                    formed_from: []
                    name: Aces
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  - entry_ids:
                    - 20
                    formed_from: []
                    name: Kings
                    source: null
                    place: null
                    score: null
                    games_won: 0
                    forfeited: false
                    absent: false
                    advances: false
                    may_sign_off: false
                    bought_back: false
                  winner: null
                  table: null
                  called_at: null
                  slip_code: 11-135795
                  scheduled_at: '2026-11-14T01:00:00Z'
                  games: 1
                  total_points: false
                  game_ids: []
                  next_game_number: 1
                  walkover: false
                  awaiting_sign_off: false
                  version: 152430917004418
                next_cursor: null
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`not_postponed`, with its `cause`; `stage_not_started`; `stage_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StageRoundPostponement'
            example:
              stage_round: 1
              was_at: '2026-11-07T01:00:00Z'
              push_later: true
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: postponeStageRound
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Postpone a week
      description: 'It moves the stage round''s matches that are at `was_at` and have not begun, and answers with them.


        **Access:** an organizer of the league.'
      tags:
      - schedules
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/tournaments/{tournament_id}/organizer-calls:
    post:
      responses:
        '200':
          description: It was there already, and nothing has changed.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: &id026
                $ref: '#/components/schemas/OrganizerCall'
              example:
                id: 1
                tournament_id: 1
                entry_id: null
                entry_name: null
                match_id: null
                table: 1
                reason: rules
                note: Is a renege three tricks?
                status: open
                reply: null
                created_at: '2026-10-30T19:30:00Z'
                closed_at: null
                version: 152430917004418
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id026
              example:
                id: 1
                tournament_id: 1
                entry_id: null
                entry_name: null
                match_id: null
                table: 1
                reason: rules
                note: Is a renege three tricks?
                status: open
                reply: null
                created_at: '2026-10-30T19:30:00Z'
                closed_at: null
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`too_many_calls`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewOrganizerCall'
            example:
              reason: rules
              note: Is a renege three tricks?
              table: 1
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: callOrganizer
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Call the organizer
      description: 'A table or an entry has one open call. Sending the same again changes nothing, and a different one replaces
        it.


        **Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant whose own
        it is.'
      tags:
      - organizer-calls
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: status
        schema:
          type: string
          enum:
          - open
          - answered
          - withdrawn
        required: false
        description: Only those with this status.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OrganizerCallPage'
              example:
                items:
                - id: 1
                  tournament_id: 1
                  entry_id: null
                  entry_name: null
                  match_id: null
                  table: 1
                  reason: rules
                  note: Is a renege three tricks?
                  status: open
                  reply: null
                  created_at: '2026-10-30T19:30:00Z'
                  closed_at: null
                  version: 152430917004418
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: listOrganizerCalls
      summary: List the calls for the organizer, the newest first
      description: 'A scoring link or an entrant is given only its own.


        **Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant whose own
        it is.'
      tags:
      - organizer-calls
  /v1/organizer-calls/{organizer_call_id}:
    get:
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: getOrganizerCall
      parameters:
      - name: If-None-Match
        in: header
        description: An ETag from an earlier answer.
        schema:
          type: string
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id026
              example:
                id: 1
                tournament_id: 1
                entry_id: null
                entry_name: null
                match_id: null
                table: 1
                reason: rules
                note: Is a renege three tricks?
                status: open
                reply: null
                created_at: '2026-10-30T19:30:00Z'
                closed_at: null
                version: 152430917004418
        '304':
          description: Unchanged since the ETag in `If-None-Match`.
          headers:
            ETag:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a call, to see whether it has been answered
      description: '**Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant
        whose own it is.'
      tags:
      - organizer-calls
    parameters:
    - in: path
      name: organizer_call_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    delete:
      security:
      - token: []
      x-access:
        role: scorekeeper
        scoring_links: true
        also:
        - scoring_link
        - entrant
      operationId: withdrawOrganizerCall
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id026
              example:
                id: 1
                tournament_id: 1
                entry_id: null
                entry_name: null
                match_id: null
                table: 1
                reason: rules
                note: Is a renege three tricks?
                status: answered
                reply: Yes. I am on my way.
                created_at: '2026-10-30T19:30:00Z'
                closed_at: '2026-10-30T19:30:00Z'
                version: 152430917004418
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Take a call back
      description: 'One that has been answered meanwhile stays answered.


        **Access:** a scorekeeper or an organizer of the league, or a scoring link that reaches it, or an entrant whose own
        it is.'
      tags:
      - organizer-calls
  /v1/organizer-calls/{organizer_call_id}/answer:
    post:
      responses:
        '200':
          description: Done.
          headers:
            ETag:
              schema:
                type: string
          content:
            application/json:
              schema: *id026
              example:
                id: 1
                tournament_id: 1
                entry_id: null
                entry_name: null
                match_id: null
                table: 1
                reason: rules
                note: Is a renege three tricks?
                status: answered
                reply: Yes. I am on my way.
                created_at: '2026-10-30T19:30:00Z'
                closed_at: '2026-10-30T19:30:00Z'
                version: 152430917004418
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`call_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '412':
          $ref: '#/components/responses/Problem412'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallAnswer'
            example:
              reply: Yes. I am on my way.
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: answerOrganizerCall
      parameters:
      - name: If-Match
        in: header
        description: The `version` of what is being changed, as last read. Its ETag is that version in quotes.
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Tell the caller that the call was heard
      description: 'Safe to repeat. Another organizer''s reply is never replaced.


        **Access:** an organizer of the league.'
      tags:
      - organizer-calls
    parameters:
    - in: path
      name: organizer_call_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/imports/grid:
    post:
      parameters:
      - in: query
        name: sheet
        description: A workbook's tab. By default one named after the kind of import, or the first that fits.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: encoding
        description: For text that is neither Unicode nor Western European Windows.
        schema:
          type: string
          enum:
          - utf-8
          - utf-16
          - mac-roman
          - cp850
          - cp932
          - cp949
          - cp950
          - gb18030
          - cp1250
          - cp1251
          - cp1252
          - cp1253
          - cp1254
          - cp1255
          - cp1256
          - cp1257
          - cp1258
        required: false
      - in: query
        name: separator
        description: What is between the cells of a text file. By default it is detected.
        schema:
          type: string
          enum:
          - comma
          - semicolon
          - tab
          - pipe
        required: false
      - in: query
        name: kind
        description: What the sheet is to be imported as.
        schema:
          type: string
          enum:
          - players
          - teams
          - results
          - rounds
          - entries
          - fixtures
        required: true
      - in: query
        name: of_teams
        description: 'For entries: false if the tournament''s entries are players.'
        schema:
          type: boolean
          default: true
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Grid'
              example:
                tabs: []
                tab: null
                encoding: utf-8
                encodings:
                - utf-8
                - utf-16
                - mac-roman
                - cp850
                - cp932
                - cp949
                - cp950
                - gb18030
                - cp1250
                - cp1251
                - cp1252
                - cp1253
                - cp1254
                - cp1255
                - cp1256
                - cp1257
                - cp1258
                separator: comma
                row_count: 2
                columns:
                - A
                - B
                - C
                - D
                - E
                rows:
                - number: 1
                  cells:
                  - Date
                  - Home
                  - Away
                  - Home score
                  - Away score
                - number: 2
                  cells:
                  - '2026-10-16'
                  - Queens
                  - Jacks
                  - '312'
                  - '240'
                layouts:
                - name: row_per_game
                  label: A row for each game
                  roles:
                  - name: side_1
                    label: 'Side 1: name'
                  - name: team_1
                    label: 'Side 1: team'
                  - name: player_1
                    label: 'Side 1: player'
                  - name: partner_1
                    label: 'Side 1: partner'
                  - name: score_1
                    label: 'Side 1: score'
                  - name: wins_1
                    label: 'Side 1: games won'
                  - name: side_2
                    label: 'Side 2: name'
                  - name: team_2
                    label: 'Side 2: team'
                  - name: player_2
                    label: 'Side 2: player'
                  - name: partner_2
                    label: 'Side 2: partner'
                  - name: score_2
                    label: 'Side 2: score'
                  - name: wins_2
                    label: 'Side 2: games won'
                  - name: side_3
                    label: 'Side 3: name'
                  - name: team_3
                    label: 'Side 3: team'
                  - name: player_3
                    label: 'Side 3: player'
                  - name: partner_3
                    label: 'Side 3: partner'
                  - name: score_3
                    label: 'Side 3: score'
                  - name: wins_3
                    label: 'Side 3: games won'
                  - name: side_4
                    label: 'Side 4: name'
                  - name: team_4
                    label: 'Side 4: team'
                  - name: player_4
                    label: 'Side 4: player'
                  - name: partner_4
                    label: 'Side 4: partner'
                  - name: score_4
                    label: 'Side 4: score'
                  - name: wins_4
                    label: 'Side 4: games won'
                  - name: side_5
                    label: 'Side 5: name'
                  - name: team_5
                    label: 'Side 5: team'
                  - name: player_5
                    label: 'Side 5: player'
                  - name: partner_5
                    label: 'Side 5: partner'
                  - name: score_5
                    label: 'Side 5: score'
                  - name: wins_5
                    label: 'Side 5: games won'
                  - name: side_6
                    label: 'Side 6: name'
                  - name: team_6
                    label: 'Side 6: team'
                  - name: player_6
                    label: 'Side 6: player'
                  - name: partner_6
                    label: 'Side 6: partner'
                  - name: score_6
                    label: 'Side 6: score'
                  - name: wins_6
                    label: 'Side 6: games won'
                  - name: id
                    label: ID
                  - name: game
                    label: Game or table
                  - name: date
                    label: Date
                  - name: time
                    label: Time
                  - name: week
                    label: Week
                  - name: round
                    label: Round
                  - name: season
                    label: Season
                  - name: winner
                    label: Winner
                  - name: both_scores
                    label: Both scores
                  - name: both_wins
                    label: Games won by both
                  - name: mode
                    label: Mode
                  - name: ranked
                    label: Ranked
                  - name: rules
                    label: Rules
                  - name: details
                    label: Details
                - name: winner_first
                  label: A row for each game, won by side 1
                  roles:
                  - name: side_1
                    label: 'Side 1: name'
                  - name: team_1
                    label: 'Side 1: team'
                  - name: player_1
                    label: 'Side 1: player'
                  - name: partner_1
                    label: 'Side 1: partner'
                  - name: score_1
                    label: 'Side 1: score'
                  - name: wins_1
                    label: 'Side 1: games won'
                  - name: side_2
                    label: 'Side 2: name'
                  - name: team_2
                    label: 'Side 2: team'
                  - name: player_2
                    label: 'Side 2: player'
                  - name: partner_2
                    label: 'Side 2: partner'
                  - name: score_2
                    label: 'Side 2: score'
                  - name: wins_2
                    label: 'Side 2: games won'
                  - name: side_3
                    label: 'Side 3: name'
                  - name: team_3
                    label: 'Side 3: team'
                  - name: player_3
                    label: 'Side 3: player'
                  - name: partner_3
                    label: 'Side 3: partner'
                  - name: score_3
                    label: 'Side 3: score'
                  - name: wins_3
                    label: 'Side 3: games won'
                  - name: side_4
                    label: 'Side 4: name'
                  - name: team_4
                    label: 'Side 4: team'
                  - name: player_4
                    label: 'Side 4: player'
                  - name: partner_4
                    label: 'Side 4: partner'
                  - name: score_4
                    label: 'Side 4: score'
                  - name: wins_4
                    label: 'Side 4: games won'
                  - name: side_5
                    label: 'Side 5: name'
                  - name: team_5
                    label: 'Side 5: team'
                  - name: player_5
                    label: 'Side 5: player'
                  - name: partner_5
                    label: 'Side 5: partner'
                  - name: score_5
                    label: 'Side 5: score'
                  - name: wins_5
                    label: 'Side 5: games won'
                  - name: side_6
                    label: 'Side 6: name'
                  - name: team_6
                    label: 'Side 6: team'
                  - name: player_6
                    label: 'Side 6: player'
                  - name: partner_6
                    label: 'Side 6: partner'
                  - name: score_6
                    label: 'Side 6: score'
                  - name: wins_6
                    label: 'Side 6: games won'
                  - name: id
                    label: ID
                  - name: game
                    label: Game or table
                  - name: date
                    label: Date
                  - name: time
                    label: Time
                  - name: week
                    label: Week
                  - name: round
                    label: Round
                  - name: season
                    label: Season
                  - name: both_scores
                    label: Both scores
                  - name: both_wins
                    label: Games won by both
                  - name: mode
                    label: Mode
                  - name: ranked
                    label: Ranked
                  - name: rules
                    label: Rules
                  - name: details
                    label: Details
                - name: row_per_side
                  label: A row for each side or seat
                  roles:
                  - name: side
                    label: Name
                  - name: team
                    label: Team
                  - name: player
                    label: Player
                  - name: partner
                    label: Partner
                  - name: score
                    label: Score
                  - name: wins
                    label: Games won
                  - name: id
                    label: ID
                  - name: game
                    label: Game or table
                  - name: date
                    label: Date
                  - name: time
                    label: Time
                  - name: week
                    label: Week
                  - name: round
                    label: Round
                  - name: season
                    label: Season
                  - name: seat
                    label: Seat
                  - name: winner
                    label: Winner
                  - name: mode
                    label: Mode
                  - name: ranked
                    label: Ranked
                  - name: rules
                    label: Rules
                  - name: details
                    label: Details
                - name: column_per_name
                  label: Names in the header
                  roles:
                  - name: score
                    label: Score
                  - name: wins
                    label: Games won
                  - name: id
                    label: ID
                  - name: game
                    label: Game or table
                  - name: date
                    label: Date
                  - name: time
                    label: Time
                  - name: week
                    label: Week
                  - name: round
                    label: Round
                  - name: season
                    label: Season
                  - name: winner
                    label: Winner
                  - name: mode
                    label: Mode
                  - name: ranked
                    label: Ranked
                  - name: rules
                    label: Rules
                  - name: details
                    label: Details
                mapping:
                  header_row: 1
                  layout: row_per_game
                  columns:
                  - date
                  - side_1
                  - side_2
                  - score_1
                  - score_2
        '400':
          description: '`unreadable_file`: it is neither text nor an xlsx workbook, or is damaged. `length_needed`: it came
            without a Content-Length.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          description: '`body_too_large`, `sheet_too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`file_in_form`: the file came inside a multipart form.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        description: The file itself, or pasted text. CSV and xlsx are told by their content, whatever the content type. At
          most 10 MB and 50,000 rows.
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: 'Date,Home,Away,Home score,Away score

              2026-10-16,Queens,Jacks,312,240

              '
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: readGrid
      summary: Show a file as a grid
      description: 'Its first rows, its tabs, and the layouts and roles that a `mapping` can give it. Nothing is stored.


        **Access:** an organizer of the league.'
      tags:
      - imports
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/imports/players:
    post:
      parameters:
      - in: query
        name: sheet
        description: A workbook's tab. By default one named after the kind of import, or the first that fits.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: encoding
        description: For text that is neither Unicode nor Western European Windows.
        schema:
          type: string
          enum:
          - utf-8
          - utf-16
          - mac-roman
          - cp850
          - cp932
          - cp949
          - cp950
          - gb18030
          - cp1250
          - cp1251
          - cp1252
          - cp1253
          - cp1254
          - cp1255
          - cp1256
          - cp1257
          - cp1258
        required: false
      - in: query
        name: separator
        description: What is between the cells of a text file. By default it is detected.
        schema:
          type: string
          enum:
          - comma
          - semicolon
          - tab
          - pipe
        required: false
      - in: query
        name: dry_run
        description: Report what would happen, and store nothing.
        schema:
          type: boolean
        required: false
      - in: query
        name: update
        description: Let the sheet overwrite what the league has, where the two differ.
        schema:
          type: boolean
        required: false
      - in: query
        name: keep
        description: Keep what the league has, where the sheet differs, and import the rest.
        schema:
          type: boolean
        required: false
      - in: query
        name: mapping
        description: 'How to read the sheet: a `SheetMapping`. By default the one remembered for its header, or else the only
          one that fits. JSON, such as `{"header_row": 1, "layout": "list", "columns": [null, "player"]}`.'
        schema:
          type: string
        required: false
      - in: query
        name: names
        description: 'Who the sheet''s names are: each is given an id, another name, or `new`. JSON, such as `{"Jose": 7,
          "Bobby": "Bob", "Zoe": "new"}`.'
        schema:
          type: string
        required: false
      - in: query
        name: season_id
        description: The season of the sheet's divisions. By default the current one.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: &id027
                $ref: '#/components/schemas/ImportReport'
              example:
                id: 3
                kind: players
                dry_run: false
                added: 2
                updated: 0
                unchanged: 0
                forfeits: 0
                double_forfeits: 0
                also_added:
                  players: 0
                  teams: 0
                  divisions: 0
                  seasons: 0
                mapping:
                  header_row: 0
                  layout: lines
                  columns:
                  - player
                used_columns:
                - A
                unused_columns: []
                skipped_rows: 0
                notes: []
                preview:
                - row: 1
                  action: added
                  summary: Fay
                - row: 2
                  action: added
                  summary: Gus
        '400':
          description: '`unreadable_file`: it is neither text nor an xlsx workbook, or is damaged. `length_needed`: it came
            without a Content-Length.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`rows_differ`: the sheet contradicts what is stored, and neither `update` nor `keep` is set.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`, `sheet_too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`file_in_form`: the file came inside a multipart form.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`columns_unclear`, `bad_mapping`, `encoding_unclear`, `empty_sheet`, `ambiguous_dates`, `unknown_names`,
            `names_unclear`, `repeats_unclear`, `bad_rows`, or the code of a rule that a row breaks. `errors` give the row,
            the column and the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        description: The file itself, or pasted text. CSV and xlsx are told by their content, whatever the content type. At
          most 10 MB and 50,000 rows.
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: 'Fay

              Gus

              '
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: importPlayers
      summary: Import players
      description: 'A name on each line, or a sheet with `Name` (or `First name` and `Last name`) and, if wanted, `Division`.


        **Access:** an organizer of the league.'
      tags:
      - imports
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/imports/teams:
    post:
      parameters:
      - in: query
        name: sheet
        description: A workbook's tab. By default one named after the kind of import, or the first that fits.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: encoding
        description: For text that is neither Unicode nor Western European Windows.
        schema:
          type: string
          enum:
          - utf-8
          - utf-16
          - mac-roman
          - cp850
          - cp932
          - cp949
          - cp950
          - gb18030
          - cp1250
          - cp1251
          - cp1252
          - cp1253
          - cp1254
          - cp1255
          - cp1256
          - cp1257
          - cp1258
        required: false
      - in: query
        name: separator
        description: What is between the cells of a text file. By default it is detected.
        schema:
          type: string
          enum:
          - comma
          - semicolon
          - tab
          - pipe
        required: false
      - in: query
        name: dry_run
        description: Report what would happen, and store nothing.
        schema:
          type: boolean
        required: false
      - in: query
        name: update
        description: Let the sheet overwrite what the league has, where the two differ.
        schema:
          type: boolean
        required: false
      - in: query
        name: keep
        description: Keep what the league has, where the sheet differs, and import the rest.
        schema:
          type: boolean
        required: false
      - in: query
        name: mapping
        description: 'How to read the sheet: a `SheetMapping`. By default the one remembered for its header, or else the only
          one that fits. JSON, such as `{"header_row": 1, "layout": "list", "columns": [null, "player"]}`.'
        schema:
          type: string
        required: false
      - in: query
        name: names
        description: 'Who the sheet''s names are: each is given an id, another name, or `new`. JSON, such as `{"Jose": 7,
          "Bobby": "Bob", "Zoe": "new"}`.'
        schema:
          type: string
        required: false
      - in: query
        name: season_id
        description: The season of the sheet's divisions. By default the current one.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id027
              example:
                id: 4
                kind: teams
                dry_run: false
                added: 1
                updated: 0
                unchanged: 0
                forfeits: 0
                double_forfeits: 0
                also_added:
                  players: 0
                  teams: 0
                  divisions: 0
                  seasons: 0
                mapping:
                  header_row: 1
                  layout: list
                  columns:
                  - team
                  - code
                  - player
                  - partner
                used_columns:
                - Team
                - Code
                - Player 1
                - Player 2
                unused_columns: []
                skipped_rows: 0
                notes: []
                preview:
                - row: 2
                  action: added
                  summary: 'Nines (NIN): Fay & Gus'
        '400':
          description: '`unreadable_file`: it is neither text nor an xlsx workbook, or is damaged. `length_needed`: it came
            without a Content-Length.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`rows_differ`: the sheet contradicts what is stored, and neither `update` nor `keep` is set.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`, `sheet_too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`file_in_form`: the file came inside a multipart form.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`columns_unclear`, `bad_mapping`, `encoding_unclear`, `empty_sheet`, `ambiguous_dates`, `unknown_names`,
            `names_unclear`, `repeats_unclear`, `bad_rows`, or the code of a rule that a row breaks. `errors` give the row,
            the column and the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        description: The file itself, or pasted text. CSV and xlsx are told by their content, whatever the content type. At
          most 10 MB and 50,000 rows.
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: 'Team,Code,Player 1,Player 2

              Nines,NIN,Fay,Gus

              '
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: importTeams
      summary: Import teams
      description: 'A name on each line, or a sheet with `Team` and any of `Code`, `Player 1`, `Player 2` and `Division`.


        **Access:** an organizer of the league.'
      tags:
      - imports
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/imports/results:
    post:
      parameters:
      - in: query
        name: sheet
        description: A workbook's tab. By default one named after the kind of import, or the first that fits.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: encoding
        description: For text that is neither Unicode nor Western European Windows.
        schema:
          type: string
          enum:
          - utf-8
          - utf-16
          - mac-roman
          - cp850
          - cp932
          - cp949
          - cp950
          - gb18030
          - cp1250
          - cp1251
          - cp1252
          - cp1253
          - cp1254
          - cp1255
          - cp1256
          - cp1257
          - cp1258
        required: false
      - in: query
        name: separator
        description: What is between the cells of a text file. By default it is detected.
        schema:
          type: string
          enum:
          - comma
          - semicolon
          - tab
          - pipe
        required: false
      - in: query
        name: dry_run
        description: Report what would happen, and store nothing.
        schema:
          type: boolean
        required: false
      - in: query
        name: update
        description: Let the sheet overwrite what the league has, where the two differ.
        schema:
          type: boolean
        required: false
      - in: query
        name: keep
        description: Keep what the league has, where the sheet differs, and import the rest.
        schema:
          type: boolean
        required: false
      - in: query
        name: mapping
        description: 'How to read the sheet: a `SheetMapping`. By default the one remembered for its header, or else the only
          one that fits. JSON, such as `{"header_row": 1, "layout": "list", "columns": [null, "player"]}`.'
        schema:
          type: string
        required: false
      - in: query
        name: names
        description: 'Who the sheet''s names are: each is given an id, another name, or `new`. JSON, such as `{"Jose": 7,
          "Bobby": "Bob", "Zoe": "new"}`.'
        schema:
          type: string
        required: false
      - in: query
        name: date_order
        description: How to read 03/04/2027, where no other date in the sheet settles it.
        schema:
          type: string
          enum:
          - dmy
          - mdy
          - ymd
        required: false
      - in: query
        name: time_zone
        description: Of the sheet's dates and times, such as America/Chicago. By default the league's.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: repeats
        description: 'Whether each doubtful row is the `same` as what is stored, or `new`. `*` stands for all other such rows.
          JSON, such as `{"14": "same", "*": "new"}`.'
        schema:
          type: string
        required: false
      - in: query
        name: season_id
        description: By default the sheet's `Season` column, or else the current season.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: mode
        description: '`partners` pairs four or six players, each with the one opposite. `solo` reads two sides as two players.'
        schema:
          type: string
          enum:
          - solo
          - partners
        required: false
      - in: query
        name: add_missing
        description: Add the teams and players that the league lacks. By default, teams are added only to a league that has
          none yet, and so are players.
        schema:
          type: boolean
        required: false
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id027
              example:
                id: 6
                kind: results
                dry_run: false
                added: 1
                updated: 0
                unchanged: 0
                forfeits: 0
                double_forfeits: 0
                also_added:
                  players: 0
                  teams: 0
                  divisions: 0
                  seasons: 0
                mapping:
                  header_row: 1
                  layout: row_per_game
                  columns:
                  - date
                  - side_1
                  - side_2
                  - score_1
                  - score_2
                used_columns:
                - Date
                - Home
                - Away
                - Home score
                - Away score
                unused_columns: []
                skipped_rows: 0
                notes: []
                preview:
                - row: 2
                  action: added
                  summary: '2026-10-16 12:00: Queens 312, Jacks 240'
        '400':
          description: '`unreadable_file`: it is neither text nor an xlsx workbook, or is damaged. `length_needed`: it came
            without a Content-Length.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`rows_differ`: the sheet contradicts what is stored, and neither `update` nor `keep` is set. `season_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`, `sheet_too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`file_in_form`: the file came inside a multipart form.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`columns_unclear`, `bad_mapping`, `encoding_unclear`, `empty_sheet`, `ambiguous_dates`, `unknown_names`,
            `names_unclear`, `repeats_unclear`, `bad_rows`, or the code of a rule that a row breaks. `errors` give the row,
            the column and the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        description: The file itself, or pasted text. CSV and xlsx are told by their content, whatever the content type. At
          most 10 MB and 50,000 rows.
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: 'Date,Home,Away,Home score,Away score

              2026-10-16,Queens,Jacks,312,240

              '
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: importResults
      summary: Import final results
      description: 'Such as `ID, Date, Home, Away, Home score, Away score`, or `Player 1, Score 1` and so on for solo games.
        Teams are

        found by name or code. 1-0 is a forfeit, and 0-0 a double forfeit. A game is known again by its ID or, without one,

        by its sides, its scores, and its date or week.


        **Access:** an organizer of the league.'
      tags:
      - imports
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/imports/rounds:
    post:
      parameters:
      - in: query
        name: sheet
        description: A workbook's tab. By default one named after the kind of import, or the first that fits.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: encoding
        description: For text that is neither Unicode nor Western European Windows.
        schema:
          type: string
          enum:
          - utf-8
          - utf-16
          - mac-roman
          - cp850
          - cp932
          - cp949
          - cp950
          - gb18030
          - cp1250
          - cp1251
          - cp1252
          - cp1253
          - cp1254
          - cp1255
          - cp1256
          - cp1257
          - cp1258
        required: false
      - in: query
        name: separator
        description: What is between the cells of a text file. By default it is detected.
        schema:
          type: string
          enum:
          - comma
          - semicolon
          - tab
          - pipe
        required: false
      - in: query
        name: dry_run
        description: Report what would happen, and store nothing.
        schema:
          type: boolean
        required: false
      - in: query
        name: update
        description: Let the sheet overwrite what the league has, where the two differ.
        schema:
          type: boolean
        required: false
      - in: query
        name: keep
        description: Keep what the league has, where the sheet differs, and import the rest.
        schema:
          type: boolean
        required: false
      - in: query
        name: mapping
        description: 'How to read the sheet: a `SheetMapping`. By default the one remembered for its header, or else the only
          one that fits. JSON, such as `{"header_row": 1, "layout": "list", "columns": [null, "player"]}`.'
        schema:
          type: string
        required: false
      - in: query
        name: names
        description: 'Who the sheet''s names are: each is given an id, another name, or `new`. JSON, such as `{"Jose": 7,
          "Bobby": "Bob", "Zoe": "new"}`.'
        schema:
          type: string
        required: false
      - in: query
        name: date_order
        description: How to read 03/04/2027, where no other date in the sheet settles it.
        schema:
          type: string
          enum:
          - dmy
          - mdy
          - ymd
        required: false
      - in: query
        name: time_zone
        description: Of the sheet's dates and times, such as America/Chicago. By default the league's.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: repeats
        description: 'Whether each doubtful row is the `same` as what is stored, or `new`. `*` stands for all other such rows.
          JSON, such as `{"14": "same", "*": "new"}`.'
        schema:
          type: string
        required: false
      - in: query
        name: season_id
        description: By default the sheet's `Season` column, or else the current season.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: mode
        description: '`partners` pairs four or six players, each with the one opposite. `solo` reads two sides as two players.'
        schema:
          type: string
          enum:
          - solo
          - partners
        required: false
      - in: query
        name: add_missing
        description: Add the teams and players that the league lacks. By default, teams are added only to a league that has
          none yet, and so are players.
        schema:
          type: boolean
        required: false
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id027
              example:
                id: 5
                kind: rounds
                dry_run: false
                added: 1
                updated: 0
                unchanged: 0
                forfeits: 0
                double_forfeits: 0
                also_added:
                  players: 0
                  teams: 0
                  divisions: 0
                  seasons: 0
                mapping:
                  header_row: 1
                  layout: column_per_name
                  columns:
                  - date
                  - round
                  - bid
                  - tricks
                  - bid
                  - tricks
                  - bid
                  - tricks
                used_columns:
                - Date
                - Round
                - Ada bid
                - Ada books
                - Ben bid
                - Ben books
                - Cy bid
                - Cy books
                unused_columns: []
                skipped_rows: 0
                notes:
                - 'Row 2: by its rules the game has not finished, so it is not in the standings yet.'
                preview:
                - row: 2
                  action: added
                  summary: '2026-10-09 12:00: Ada 61, Ben 100, Cy 91 (1 round, unfinished)'
        '400':
          description: '`unreadable_file`: it is neither text nor an xlsx workbook, or is damaged. `length_needed`: it came
            without a Content-Length.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`rows_differ`: the sheet contradicts what is stored, and neither `update` nor `keep` is set. `season_closed`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`, `sheet_too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`file_in_form`: the file came inside a multipart form.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`columns_unclear`, `bad_mapping`, `encoding_unclear`, `empty_sheet`, `ambiguous_dates`, `unknown_names`,
            `names_unclear`, `repeats_unclear`, `bad_rows`, or the code of a rule that a row breaks. `errors` give the row,
            the column and the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        description: The file itself, or pasted text. CSV and xlsx are told by their content, whatever the content type. At
          most 10 MB and 50,000 rows.
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: 'Date,Round,Ada bid,Ada books,Ben bid,Ben books,Cy bid,Cy books

              2026-10-09,1,6,7,nil,0,9,10

              '
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: importRounds
      summary: Import round-by-round sheets
      description: 'Such as `Game, Round, Player, Bid, Tricks` with a row a seat, or `Round, Ada bid, Ada books` and so on
        with a row a

        round. A bid may be `nil`, `N`, `BN`, `B6` or `board`. The league''s rules score the games.


        **Access:** an organizer of the league.'
      tags:
      - imports
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/tournaments/{tournament_id}/imports/entries:
    post:
      parameters:
      - in: query
        name: sheet
        description: A workbook's tab. By default one named after the kind of import, or the first that fits.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: encoding
        description: For text that is neither Unicode nor Western European Windows.
        schema:
          type: string
          enum:
          - utf-8
          - utf-16
          - mac-roman
          - cp850
          - cp932
          - cp949
          - cp950
          - gb18030
          - cp1250
          - cp1251
          - cp1252
          - cp1253
          - cp1254
          - cp1255
          - cp1256
          - cp1257
          - cp1258
        required: false
      - in: query
        name: separator
        description: What is between the cells of a text file. By default it is detected.
        schema:
          type: string
          enum:
          - comma
          - semicolon
          - tab
          - pipe
        required: false
      - in: query
        name: dry_run
        description: Report what would happen, and store nothing.
        schema:
          type: boolean
        required: false
      - in: query
        name: update
        description: Let the sheet overwrite what the league has, where the two differ.
        schema:
          type: boolean
        required: false
      - in: query
        name: keep
        description: Keep what the league has, where the sheet differs, and import the rest.
        schema:
          type: boolean
        required: false
      - in: query
        name: mapping
        description: 'How to read the sheet: a `SheetMapping`. By default the one remembered for its header, or else the only
          one that fits. JSON, such as `{"header_row": 1, "layout": "list", "columns": [null, "player"]}`.'
        schema:
          type: string
        required: false
      - in: query
        name: names
        description: 'Who the sheet''s names are: each is given an id, another name, or `new`. JSON, such as `{"Jose": 7,
          "Bobby": "Bob", "Zoe": "new"}`.'
        schema:
          type: string
        required: false
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id027
              example:
                id: 1
                kind: entries
                dry_run: false
                added: 2
                updated: 0
                unchanged: 0
                forfeits: 0
                double_forfeits: 0
                also_added:
                  players: 0
                  teams: 0
                  divisions: 0
                  seasons: 0
                mapping:
                  header_row: 1
                  layout: lines
                  columns:
                  - team
                used_columns:
                - Team
                unused_columns: []
                skipped_rows: 0
                notes: []
                preview:
                - row: 2
                  action: added
                  summary: Queens
                - row: 3
                  action: added
                  summary: Jacks
        '400':
          description: '`unreadable_file`: it is neither text nor an xlsx workbook, or is damaged. `length_needed`: it came
            without a Content-Length.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`rows_differ`: the sheet contradicts what is stored, and neither `update` nor `keep` is set. `already_entered`,
            `retired`, `too_late_to_enter`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`, `sheet_too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`file_in_form`: the file came inside a multipart form.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`columns_unclear`, `bad_mapping`, `encoding_unclear`, `empty_sheet`, `ambiguous_dates`, `unknown_names`,
            `names_unclear`, `repeats_unclear`, `bad_rows`, or the code of a rule that a row breaks. `errors` give the row,
            the column and the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        description: The file itself, or pasted text. CSV and xlsx are told by their content, whatever the content type. At
          most 10 MB and 50,000 rows.
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: 'Team

              Queens

              Jacks

              '
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: importEntries
      summary: Import a tournament's entries
      description: 'A list like that of teams or players, which may also have `Seed` and `Checked in`. Names that the league
        lacks are

        added to it. New entries are seeded in order, after any that are there.


        **Access:** an organizer of the league.'
      tags:
      - imports
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/stages/{stage_id}/imports/fixtures:
    post:
      parameters:
      - in: query
        name: sheet
        description: A workbook's tab. By default one named after the kind of import, or the first that fits.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: encoding
        description: For text that is neither Unicode nor Western European Windows.
        schema:
          type: string
          enum:
          - utf-8
          - utf-16
          - mac-roman
          - cp850
          - cp932
          - cp949
          - cp950
          - gb18030
          - cp1250
          - cp1251
          - cp1252
          - cp1253
          - cp1254
          - cp1255
          - cp1256
          - cp1257
          - cp1258
        required: false
      - in: query
        name: separator
        description: What is between the cells of a text file. By default it is detected.
        schema:
          type: string
          enum:
          - comma
          - semicolon
          - tab
          - pipe
        required: false
      - in: query
        name: dry_run
        description: Report what would happen, and store nothing.
        schema:
          type: boolean
        required: false
      - in: query
        name: update
        description: Let the sheet overwrite what the league has, where the two differ.
        schema:
          type: boolean
        required: false
      - in: query
        name: keep
        description: Keep what the league has, where the sheet differs, and import the rest.
        schema:
          type: boolean
        required: false
      - in: query
        name: mapping
        description: 'How to read the sheet: a `SheetMapping`. By default the one remembered for its header, or else the only
          one that fits. JSON, such as `{"header_row": 1, "layout": "list", "columns": [null, "player"]}`.'
        schema:
          type: string
        required: false
      - in: query
        name: names
        description: 'Who the sheet''s names are: each is given an id, another name, or `new`. JSON, such as `{"Jose": 7,
          "Bobby": "Bob", "Zoe": "new"}`.'
        schema:
          type: string
        required: false
      - in: query
        name: date_order
        description: How to read 03/04/2027, where no other date in the sheet settles it.
        schema:
          type: string
          enum:
          - dmy
          - mdy
          - ymd
        required: false
      - in: query
        name: time_zone
        description: Of the sheet's dates and times, such as America/Chicago. By default the league's.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: repeats
        description: 'Whether each doubtful row is the `same` as what is stored, or `new`. `*` stands for all other such rows.
          JSON, such as `{"14": "same", "*": "new"}`.'
        schema:
          type: string
        required: false
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id027
              example:
                id: 2
                kind: fixtures
                dry_run: false
                added: 1
                updated: 0
                unchanged: 0
                forfeits: 0
                double_forfeits: 0
                also_added:
                  players: 0
                  teams: 0
                  divisions: 0
                  seasons: 0
                mapping:
                  header_row: 1
                  layout: row_per_game
                  columns:
                  - date
                  - side_1
                  - side_2
                used_columns:
                - Date
                - Home
                - Away
                unused_columns: []
                skipped_rows: 0
                notes: []
                preview:
                - row: 2
                  action: added
                  summary: '2026-11-06 12:00: Queens v Jacks'
        '400':
          description: '`unreadable_file`: it is neither text nor an xlsx workbook, or is damaged. `length_needed`: it came
            without a Content-Length.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`rows_differ`: the sheet contradicts what is stored, and neither `update` nor `keep` is set. `matches_are_drawn`,
            `stage_not_started`, `stage_closed`, `entry_not_free`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`body_too_large`, `sheet_too_large`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`file_in_form`: the file came inside a multipart form.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`columns_unclear`, `bad_mapping`, `encoding_unclear`, `empty_sheet`, `ambiguous_dates`, `unknown_names`,
            `names_unclear`, `repeats_unclear`, `bad_rows`, or the code of a rule that a row breaks. `errors` give the row,
            the column and the cause.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        description: The file itself, or pasted text. CSV and xlsx are told by their content, whatever the content type. At
          most 10 MB and 50,000 rows.
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            example: 'Date,Home,Away

              2026-11-06,Queens,Jacks

              '
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: importFixtures
      summary: Import a schedule into a stage of fixtures
      description: '`Home` and `Away`, or `Player 1` to `Player 4`, with any of `Week`, `Date` and `Time`. Start the stage
        first.


        **Access:** an organizer of the league.'
      tags:
      - imports
    parameters:
    - in: path
      name: stage_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/imports:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportPage'
              example:
                items:
                - id: 6
                  league_id: 1
                  kind: results
                  created_at: '2026-10-30T19:30:00Z'
                  added: 1
                  updated: 0
                  unchanged: 0
                  undone_at: null
                - id: 5
                  league_id: 1
                  kind: rounds
                  created_at: '2026-10-30T19:30:00Z'
                  added: 1
                  updated: 0
                  unchanged: 0
                  undone_at: null
                - id: 4
                  league_id: 1
                  kind: teams
                  created_at: '2026-10-30T19:30:00Z'
                  added: 1
                  updated: 0
                  unchanged: 0
                  undone_at: null
                - id: 3
                  league_id: 1
                  kind: players
                  created_at: '2026-10-30T19:30:00Z'
                  added: 2
                  updated: 0
                  unchanged: 0
                  undone_at: null
                - id: 2
                  league_id: 1
                  kind: fixtures
                  created_at: '2026-10-30T19:30:00Z'
                  added: 1
                  updated: 0
                  unchanged: 0
                  undone_at: null
                - id: 1
                  league_id: 1
                  kind: entries
                  created_at: '2026-10-30T19:30:00Z'
                  added: 2
                  updated: 0
                  unchanged: 0
                  undone_at: null
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: listImports
      summary: List a league's imports, newest first
      description: '**Access:** an organizer of the league.'
      tags:
      - imports
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/imports/{import_id}:
    get:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: getImport
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
              example:
                id: 6
                league_id: 1
                kind: results
                created_at: '2026-10-30T19:30:00Z'
                added: 1
                updated: 0
                unchanged: 0
                undone_at: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read an import
      description: '**Access:** an organizer of the league.'
      tags:
      - imports
    parameters:
    - in: path
      name: import_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/imports/{import_id}/undo:
    post:
      parameters:
      - in: query
        name: force
        description: Undo it in spite of later work. Later changes to its games are lost, and what is in use stays.
        schema:
          type: boolean
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UndoneImport'
              example:
                id: 6
                league_id: 1
                kind: results
                created_at: '2026-10-30T19:30:00Z'
                added: 1
                updated: 0
                unchanged: 0
                undone_at: '2026-10-30T19:30:00Z'
                kept: []
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`undo_blocked`: later work depends on the import, and `errors` say what.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: undoImport
      summary: Undo an import
      description: 'What it added is removed, and what it updated is put back. Sending this again changes nothing.


        **Access:** an organizer of the league.'
      tags:
      - imports
    parameters:
    - in: path
      name: import_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/exports/standings:
    get:
      parameters:
      - in: query
        name: from
        description: Count only from this day on, in the league's time zone.
        schema:
          type: string
          format: date
        required: false
      - in: query
        name: to
        description: Count only up to the end of this day, in the league's time zone.
        schema:
          type: string
          format: date
        required: false
      - in: query
        name: min_games
        description: Leave out those who have played fewer games than this.
        schema:
          type: integer
          minimum: 0
          maximum: 1000000
        required: false
      - in: query
        name: season_id
        description: By default the current season, or everything if there is none.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: all_seasons
        schema:
          type: boolean
        required: false
        description: Cover every season, and not just one.
      - in: query
        name: by
        description: Players, unless given.
        schema:
          type: string
          enum:
          - players
          - teams
        required: false
      - in: query
        name: division
        description: Rank only the members of these divisions, on all their games. May be repeated.
        schema:
          type: array
          minItems: 0
          maxItems: 50
          items:
            type: string
            minLength: 1
            maxLength: 100
        required: false
        explode: true
        style: form
      - in: query
        name: mode
        description: Count only games of this mode.
        schema:
          type: string
          enum:
          - solo
          - partners
        required: false
      responses:
        '200':
          description: The sheet.
          headers:
            Content-Disposition:
              schema:
                type: string
          content:
            text/csv:
              schema:
                type: string
              example: "\"rank\",\"id\",\"name\",\"played\",\"wins\",\"losses\",\"forfeits\",\"win_rate\",\"points\",\"points_for\",\"points_against\",\"point_difference\",\"average_place\",\"decided_by\",\"adjustment\",\"points_per_game\",\"head_to_head\",\"head_to_head_difference\"\r\n1,1,\"Ada\",3,3,0,0,1.0,3,746,512,234,1.0,\"\",0,1.0,\"\",\"\"\r\n1,3,\"Cy\",3,3,0,0,1.0,3,746,512,234,1.0,\"points\",0,1.0,\"\",\"\"\r\n3,2,\"Ben\",3,1,2,0,0.3333,1,711,835,-124,1.6667,\"\",0,0.3333,\"\",\"\"\r\n3,4,\"Dee\",3,1,2,0,0.3333,1,711,835,-124,1.6667,\"points\",0,0.3333,\"\",\"\"\r\n5,11,\"Fay\",0,0,0,0,0.0,0,0,0,0,\"\",\"\",0,0.0,\"\",\"\"\r\n5,12,\"Gus\",0,0,0,0,0.0,0,0,0,0,\"\",\"\",0,0.0,\"\",\"\"\r\n5,9,\"Hal\",0,0,0,0,0.0,0,0,0,0,\"\",\"\",0,0.0,\"\",\"\"\r\n5,10,\"Ida\",0,0,0,0,0.0,0,0,0,0,\"\",\"\",0,0.0,\"\",\"\"\r\n"
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: exportStandings
      summary: Export the standings
      description: '**Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - exports
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/seasons/{season_id}/exports/points:
    get:
      parameters:
      - in: query
        name: by
        description: Players, unless given.
        schema:
          type: string
          enum:
          - players
          - teams
        required: false
      - in: query
        name: division
        description: Rank only the members of these divisions. May be repeated.
        schema:
          type: array
          minItems: 0
          maxItems: 50
          items:
            type: string
            minLength: 1
            maxLength: 100
        required: false
        explode: true
        style: form
      responses:
        '200':
          description: The sheet.
          headers:
            Content-Disposition:
              schema:
                type: string
          content:
            text/csv:
              schema:
                type: string
              example: "\"rank\",\"id\",\"name\",\"points\",\"nights\",\"dropped\"\r\n"
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: exportPoints
      summary: Export a season's points
      description: 'Each night has a numbered column, which is blank for those who didn''t play. `dropped` lists the numbers
        of the

        nights that are not in the total.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - exports
    parameters:
    - in: path
      name: season_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/exports/results:
    get:
      parameters:
      - in: query
        name: season_id
        description: By default the current season, or everything if there is none.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: all_seasons
        schema:
          type: boolean
        required: false
        description: Cover every season, and not just one.
      - in: query
        name: division
        description: Only games in which a member of these divisions played. May be repeated.
        schema:
          type: array
          minItems: 0
          maxItems: 50
          items:
            type: string
            minLength: 1
            maxLength: 100
        required: false
        explode: true
        style: form
      - in: query
        name: mode
        description: Only games of this mode.
        schema:
          type: string
          enum:
          - solo
          - partners
        required: false
      - in: query
        name: time_zone
        description: For the `Date` column, such as America/Chicago. By default the league's.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      responses:
        '200':
          description: The sheet.
          headers:
            Content-Disposition:
              schema:
                type: string
          content:
            text/csv:
              schema:
                type: string
              example: "\"ID\",\"Date\",\"Season\",\"Mode\",\"Ranked\",\"Team 1\",\"Player 1\",\"Partner 1\",\"Score 1\",\"Team
                2\",\"Player 2\",\"Partner 2\",\"Score 2\",\"Team 3\",\"Player 3\",\"Score 3\",\"Team 4\",\"Player 4\",\"Score
                4\",\"Winner\",\"Ended by\",\"Forfeited\",\"Rules\",\"Details\"\r\n\"\",\"2026-10-16 12:00:00\",\"Autumn 2026\",\"partners\",\"yes\",\"Queens\",\"\",\"\",312,\"Jacks\",\"\",\"\",240,\"\",\"\",\"\",\"\",\"\",\"\",\"Queens\",\"final_scores\",\"\",\"\",\"\"\r\n\"7\",\"2026-10-30
                19:30:00\",\"Autumn 2026\",\"partners\",\"yes\",\"Kings\",\"Ben\",\"Dee\",181,\"Aces\",\"Ada\",\"Cy\",305,\"\",\"\",\"\",\"\",\"\",\"\",\"Aces\",\"final_scores\",\"\",\"\",\"\"\r\n\"\",\"2026-10-30
                19:30:00\",\"Autumn 2026\",\"partners\",\"yes\",\"Aces\",\"Ada\",\"Cy\",131,\"Jacks\",\"\",\"\",111,\"\",\"\",\"\",\"\",\"\",\"\",\"Aces\",\"time\",\"\",\"\",\"\"\r\n\"\",\"2026-10-30
                19:30:00\",\"Autumn 2026\",\"partners\",\"yes\",\"Kings\",\"Ben\",\"Dee\",310,\"Queens\",\"\",\"\",220,\"\",\"\",\"\",\"\",\"\",\"\",\"Kings\",\"final_scores\",\"\",\"\",\"\"\r\n\"\",\"2026-10-30
                19:30:00\",\"Autumn 2026\",\"partners\",\"yes\",\"Aces\",\"Ada\",\"Cy\",310,\"Kings\",\"Ben\",\"Dee\",220,\"\",\"\",\"\",\"\",\"\",\"\",\"Aces\",\"final_scores\",\"\",\"\",\"\"\r\n"
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: exportResults
      summary: Export final results
      description: 'A row for each finished game, with who won and who forfeited. It imports again to the same wins, losses
        and scores.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - exports
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/exports/rounds:
    get:
      parameters:
      - in: query
        name: season_id
        description: By default the current season, or everything if there is none.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: all_seasons
        schema:
          type: boolean
        required: false
        description: Cover every season, and not just one.
      - in: query
        name: division
        description: Only games in which a member of these divisions played. May be repeated.
        schema:
          type: array
          minItems: 0
          maxItems: 50
          items:
            type: string
            minLength: 1
            maxLength: 100
        required: false
        explode: true
        style: form
      - in: query
        name: mode
        description: Only games of this mode.
        schema:
          type: string
          enum:
          - solo
          - partners
        required: false
      - in: query
        name: time_zone
        description: For the `Date` column, such as America/Chicago. By default the league's.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      responses:
        '200':
          description: The sheet.
          headers:
            Content-Disposition:
              schema:
                type: string
          content:
            text/csv:
              schema:
                type: string
              example: "\"ID\",\"Date\",\"Season\",\"Mode\",\"Ranked\",\"Round\",\"Team 1\",\"Player 1\",\"Partner 1\",\"Bid
                1\",\"Tricks 1\",\"Partner 1 bid\",\"Partner 1 tricks\",\"Score 1\",\"Team 2\",\"Player 2\",\"Partner 2\",\"Bid
                2\",\"Tricks 2\",\"Partner 2 bid\",\"Partner 2 tricks\",\"Score 2\",\"Team 3\",\"Player 3\",\"Bid 3\",\"Tricks
                3\",\"Score 3\",\"Team 4\",\"Player 4\",\"Bid 4\",\"Tricks 4\",\"Score 4\",\"Winner\",\"Ended by\",\"Forfeited\",\"Rules\",\"Details\"\r\n\"\",\"2026-10-09
                12:00:00\",\"Autumn 2026\",\"solo\",\"yes\",1,\"\",\"Ada\",\"\",6,7,\"\",\"\",61,\"\",\"Ben\",\"\",\"nil\",0,\"\",\"\",100,\"\",\"Cy\",9,10,91,\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"{\"\"preset\"\":\"\"five_bag\"\",\"\"target_score\"\":300,\"\"nil_bonus\"\":100}\",\"\"\r\n\"\",\"2026-10-16
                12:00:00\",\"Autumn 2026\",\"partners\",\"yes\",\"\",\"Queens\",\"\",\"\",\"\",\"\",\"\",\"\",312,\"Jacks\",\"\",\"\",\"\",\"\",\"\",\"\",240,\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"Queens\",\"final_scores\",\"\",\"{\"\"preset\"\":\"\"five_bag\"\",\"\"target_score\"\":300,\"\"nil_bonus\"\":100}\",\"{\"\"result\"\":{\"\"final_scores\"\":[312,240],\"\"forfeited\"\":null,\"\"winner\"\":null}}\"\r\n\"7\",\"2026-10-30
                19:30:00\",\"Autumn 2026\",\"partners\",\"yes\",\"\",\"Kings\",\"Ben\",\"Dee\",\"\",\"\",\"\",\"\",181,\"Aces\",\"Ada\",\"Cy\",\"\",\"\",\"\",\"\",305,\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"Aces\",\"final_scores\",\"\",\"{\"\"preset\"\":\"\"five_bag\"\",\"\"target_score\"\":300,\"\"nil_bonus\"\":100}\",\"{\"\"result\"\":{\"\"final_scores\"\":[181,305],\"\"forfeited\"\":null,\"\"winner\"\":null},\"\"unseated\"\":[1]}\"\r\n\"\",\"2026-10-30
                19:30:00\",\"Autumn 2026\",\"partners\",\"yes\",1,\"Aces\",\"Ada\",\"Cy\",7,8,\"\",\"\",71,\"Jacks\",\"\",\"\",5,5,\"\",\"\",50,\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"{\"\"preset\"\":\"\"five_bag\"\",\"\"target_score\"\":300,\"\"nil_bonus\"\":100}\",\"{\"\"last_round\"\":2}\"\r\n\"\",\"2026-10-30
                19:30:00\",\"Autumn 2026\",\"partners\",\"yes\",2,\"Aces\",\"Ada\",\"Cy\",6,6,\"\",\"\",131,\"Jacks\",\"\",\"\",6,7,\"\",\"\",111,\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"Aces\",\"time\",\"\",\"\",\"\"\r\n\"\",\"2026-10-30
                19:30:00\",\"Autumn 2026\",\"partners\",\"yes\",\"\",\"Kings\",\"Ben\",\"Dee\",\"\",\"\",\"\",\"\",310,\"Queens\",\"\",\"\",\"\",\"\",\"\",\"\",220,\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"Kings\",\"final_scores\",\"\",\"{\"\"preset\"\":\"\"five_bag\"\",\"\"target_score\"\":300,\"\"nil_bonus\"\":100}\",\"{\"\"result\"\":{\"\"final_scores\"\":[310,220],\"\"forfeited\"\":null,\"\"winner\"\":null}}\"\r\n\"\",\"2026-10-30
                19:30:00\",\"Autumn 2026\",\"partners\",\"yes\",\"\",\"Aces\",\"Ada\",\"Cy\",\"\",\"\",\"\",\"\",310,\"Kings\",\"Ben\",\"Dee\",\"\",\"\",\"\",\"\",220,\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"\",\"Aces\",\"final_scores\",\"\",\"{\"\"preset\"\":\"\"five_bag\"\",\"\"target_score\"\":300,\"\"nil_bonus\"\":100}\",\"{\"\"result\"\":{\"\"final_scores\"\":[310,220],\"\"forfeited\"\":null,\"\"winner\"\":null}}\"\r\n"
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: exportRounds
      summary: Export every round
      description: 'A row for each round of every game that is not void, and one for a game without rounds. It imports again
        to the

        same scoresheets, without the cards played.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - exports
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/tournaments/{tournament_id}/exports/places:
    get:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: exportPlaces
      responses:
        '200':
          description: The sheet.
          headers:
            Content-Disposition:
              schema:
                type: string
          content:
            text/csv:
              schema:
                type: string
              example: "\"rank\",\"name\",\"player_1\",\"player_2\",\"status\",\"entry_id\"\r\n1,\"Aces\",\"Ada\",\"Cy\",\"active\",1\r\n2,\"Kings\",\"Ben\",\"Dee\",\"active\",2\r\n3,\"Jacks\",\"\",\"\",\"active\",4\r\n4,\"Queens\",\"\",\"\",\"active\",3\r\n"
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Export a tournament's places
      description: 'A row for each entry, best first, with its players. Until the tournament has finished, the places may
        change.


        **Access:** an organizer of the league.'
      tags:
      - exports
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/tournaments/{tournament_id}/exports/entries:
    get:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: exportEntries
      responses:
        '200':
          description: The sheet.
          headers:
            Content-Disposition:
              schema:
                type: string
          content:
            text/csv:
              schema:
                type: string
              example: "\"seed\",\"team\",\"player_1\",\"player_2\",\"status\",\"checked_in\",\"contact\",\"paid\",\"note\",\"entry_id\"\r\n1,\"Aces\",\"Ada\",\"Cy\",\"active\",\"no\",\"kim@aces.example\",\"yes\",\"Needs
                a table near the ramp\",1\r\n2,\"Kings\",\"Ben\",\"Dee\",\"active\",\"no\",\"\",\"no\",\"\",2\r\n3,\"Queens\",\"\",\"\",\"active\",\"no\",\"\",\"no\",\"\",3\r\n4,\"Jacks\",\"\",\"\",\"active\",\"no\",\"\",\"no\",\"\",4\r\n"
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Export a tournament's entries, with their contacts, payments and notes
      description: 'It can be imported as another tournament''s entries. An import doesn''t read `status`, and enters every
        row.


        **Access:** an organizer of the league.'
      tags:
      - exports
    parameters:
    - in: path
      name: tournament_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/events:
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      - in: query
        name: after
        description: Only events after this one. Give a `seq` that you have read, or 0.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      - in: query
        name: game_id
        description: Only this game's events.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: kind
        description: Only these kinds, such as `game.voided`, or all of a subject's, such as `player`.
        schema:
          type: array
          minItems: 0
          maxItems: 20
          items:
            type: string
            minLength: 1
            maxLength: 100
        required: false
        explode: true
        style: form
      - in: query
        name: subject_id
        description: Only events with these subjects. Give it with `kind`.
        schema:
          type: array
          minItems: 0
          maxItems: 100
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
        required: false
        explode: true
        style: form
      - in: query
        name: import_id
        description: Only the changes that this import, or its undoing, made.
        schema:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        required: false
      - in: query
        name: fold_imports
        description: Leave out the changes that imports made, so that each import is one event.
        schema:
          type: boolean
        required: false
      - in: query
        name: newest_first
        schema:
          type: boolean
        required: false
        description: List the newest first, and not the oldest.
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
              example:
                items:
                - seq: 235
                  at: '2026-10-30T19:30:00Z'
                  kind: webhook.removed
                  subject_id: 1
                  role: admin
                  token_id: null
                  before: null
                  after: null
                  import_id: null
                - seq: 234
                  at: '2026-10-30T19:30:00Z'
                  kind: webhook.paused
                  subject_id: 1
                  role: admin
                  token_id: null
                  before: null
                  after: null
                  import_id: null
                next_cursor: '234'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '410':
          description: '`history_lost`: a restore undid that event. Read the league again, then use `resume_after`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: listEvents
      summary: Read the league's full log
      description: '`seq` follows commit order and is never used twice, so a reader that resumes with `after` misses nothing.
        It goes

        up by one, except that it leaps at the event `league.restored_from_backup`.


        **Access:** an organizer of the league.'
      tags:
      - events
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/changes:
    get:
      parameters:
      - in: query
        name: after
        description: The `next_after` of the last answer, or any `seq` that you have read.
        schema:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        required: false
      - in: query
        name: from_now
        description: With no `after`, start from now instead of from the league's first change.
        schema:
          type: boolean
        required: false
      - in: query
        name: kind
        description: Only these kinds, such as `game.finished`, or all of a subject's, such as `player`.
        schema:
          type: array
          minItems: 0
          maxItems: 100
          items:
            type: string
            enum:
            - adjustment
            - adjustment.created
            - adjustment.removed
            - division
            - division.changed
            - division.created
            - division.removed
            - entry
            - entry.bought_back
            - entry.buy_back_undone
            - entry.changed
            - entry.created
            - entry.removed
            - game
            - game.bids_placed
            - game.bids_withdrawn
            - game.changed
            - game.created
            - game.finished
            - game.held_round_counted
            - game.recounted
            - game.removed
            - game.reopened
            - game.restored
            - game.result_removed
            - game.result_set
            - game.round_corrected
            - game.round_recorded
            - game.round_taken_back
            - game.rounds_replaced
            - game.time_call_withdrawn
            - game.time_called
            - game.voided
            - league
            - league.changed
            - league.created
            - league.recounted
            - league.restored_from_backup
            - match
            - match.called
            - match.changed
            - match.created
            - match.removed
            - match.reseated
            - match.signed_off
            - player
            - player.changed
            - player.created
            - player.erased
            - player.merged
            - player.removed
            - player.renamed
            - season
            - season.changed
            - season.created
            - season.games_adopted
            - season.removed
            - stage
            - stage.changed
            - stage.clock_changed
            - stage.closed
            - stage.paired
            - stage.reopened
            - stage.reset
            - stage.started
            - stage.unpaired
            - stage_adjustment
            - stage_adjustment.created
            - stage_adjustment.removed
            - team
            - team.changed
            - team.created
            - team.merged
            - team.removed
            - team.renamed
            - tournament
            - tournament.changed
            - tournament.checked_in
            - tournament.created
            - tournament.finished
            - tournament.removed
            - tournament.teams_drawn
        required: false
        explode: true
        style: form
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: wait
        description: Seconds to wait for a change, if there is none.
        schema:
          type: integer
          default: 0
          minimum: 0
          maximum: 25
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Changes'
              example:
                items:
                - seq: 1
                  at: '2026-10-30T19:30:00Z'
                  kind: league.created
                  subject_id: 1
                - seq: 3
                  at: '2026-10-30T19:30:00Z'
                  kind: league.changed
                  subject_id: 1
                next_after: 3
                more: true
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '410':
          description: '`history_lost`: a restore undid that event. Read the league again, then use `resume_after`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          $ref: '#/components/responses/Problem422'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      - {}
      x-access:
        role: viewer
        scoring_links: false
        also: []
      operationId: listChanges
      summary: Follow the league's changes
      description: 'A thin view of the log, with nothing about tokens or who acted. Pass each answer''s `next_after` as the
        next call''s

        `after`, and nothing is missed or repeated.


        With `wait`, a call that finds nothing is held until there is something. If too many are waiting, it answers at

        once, so pause for a second after an answer with no items.


        **Access:** a viewer, a scorekeeper or an organizer of the league, or anyone if the league is public.'
      tags:
      - events
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/leagues/{league_id}/webhooks:
    post:
      responses:
        '201':
          description: Created.
          headers:
            Location:
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedWebhook'
              example:
                id: 1
                league_id: 1
                url: https://bot.example/spades
                kinds:
                - game.finished
                created_at: '2026-10-30T19:30:00Z'
                token_id: null
                paused: false
                paused_because: null
                after_seq: 231
                failures: 0
                retry_at: null
                last_attempt: null
                secret: whsec_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '409':
          description: '`too_many_webhooks`: the league has 10 already.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
            example:
              url: https://bot.example/spades
              kinds:
              - game.finished
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: createWebhook
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Any unique text. A repeat within 7 days answers with the resource, and stores nothing more. For a sign-up,
          make it at random and at least 32 characters long: a shorter one is ignored.'
        schema:
          type: string
      summary: Add a webhook
      description: 'Each later change is posted to `url` as `{league_id, seq, at, kind, subject_id}`, in order and at least
        once. It is

        signed with the `secret`, as Standard Webhooks says. Answer with a 2xx within 8 seconds, or it is sent again with

        the same `webhook-id`. An address that is not public is refused with `url_not_public`, unless the host allows it.


        **Access:** an organizer of the league.'
      tags:
      - webhooks
    parameters:
    - in: path
      name: league_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    get:
      parameters:
      - in: query
        name: limit
        description: How many items at most.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 1000
        required: false
      - in: query
        name: cursor
        description: The `next_cursor` of the page before.
        schema:
          type: string
          minLength: 1
          maxLength: 100
        required: false
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
              example:
                items:
                - id: 1
                  league_id: 1
                  url: https://bot.example/spades
                  kinds:
                  - game.finished
                  created_at: '2026-10-30T19:30:00Z'
                  token_id: null
                  paused: false
                  paused_because: null
                  after_seq: 231
                  failures: 0
                  retry_at: null
                  last_attempt: null
                next_cursor: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: listWebhooks
      summary: List webhooks, without their secrets
      description: '**Access:** an organizer of the league.'
      tags:
      - webhooks
  /v1/webhooks/{webhook_id}:
    get:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: getWebhook
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: &id028
                $ref: '#/components/schemas/Webhook'
              example:
                id: 1
                league_id: 1
                url: https://bot.example/spades
                kinds:
                - game.finished
                created_at: '2026-10-30T19:30:00Z'
                token_id: null
                paused: false
                paused_because: null
                after_seq: 231
                failures: 0
                retry_at: null
                last_attempt: null
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Read a webhook, and how its deliveries are going
      description: '**Access:** an organizer of the league.'
      tags:
      - webhooks
    parameters:
    - in: path
      name: webhook_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
    patch:
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema: *id028
              example:
                id: 1
                league_id: 1
                url: https://bot.example/spades
                kinds:
                - game.finished
                - tournament
                created_at: '2026-10-30T19:30:00Z'
                token_id: null
                paused: true
                paused_because: asked
                after_seq: 231
                failures: 0
                retry_at: null
                last_attempt: null
        '400':
          $ref: '#/components/responses/Problem400'
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '413':
          $ref: '#/components/responses/Problem413'
        '415':
          $ref: '#/components/responses/Problem415'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookChanges'
            example:
              kinds:
              - game.finished
              - tournament
              paused: true
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: changeWebhook
      summary: Change, pause or resume a webhook
      description: 'It keeps its secret and its place in the log.


        **Access:** an organizer of the league.'
      tags:
      - webhooks
    delete:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: removeWebhook
      responses:
        '204':
          description: Done.
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Remove a webhook
      description: '**Access:** an organizer of the league.'
      tags:
      - webhooks
  /v1/webhooks/{webhook_id}/test:
    post:
      security:
      - token: []
      x-access:
        role: organizer
        scoring_links: false
        also: []
      operationId: testWebhook
      responses:
        '200':
          description: Done.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookAttempt'
              example:
                at: '2026-10-30T19:30:00Z'
                status: null
                failure: turned_off
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '404':
          $ref: '#/components/responses/Problem404'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Send a test, and learn how it went
      description: 'Its `kind` is `webhook.test`, its `seq` is 0, and it is sent only once. If it is delivered, a change that
        is waiting

        for a retry is tried at once.


        **Access:** an organizer of the league.'
      tags:
      - webhooks
    parameters:
    - in: path
      name: webhook_id
      required: true
      schema:
        type: integer
        minimum: 1
        maximum: 9007199254740991
  /v1/backup:
    get:
      security:
      - token: []
      x-access:
        role: admin
        scoring_links: false
        also: []
      operationId: downloadBackup
      responses:
        '200':
          description: The backup.
          headers:
            Content-Disposition:
              schema:
                type: string
          content:
            application/octet-stream:
              schema:
                type: string
              example: SQLite format 3…
        '401':
          $ref: '#/components/responses/Problem401'
        '403':
          $ref: '#/components/responses/Problem403'
        '422':
          $ref: '#/components/responses/Problem422'
        '429':
          $ref: '#/components/responses/Problem429'
        '503':
          $ref: '#/components/responses/Problem503'
      summary: Download a backup
      description: 'It is a SQLite file with every league as of one moment, which `spades restore` loads into either database.


        **Access:** any token.'
      tags:
      - backups
tags:
- name: scoring
  description: Scoring and refereeing with no token, and nothing stored.
- name: leagues
  description: A league holds players, teams, games and tournaments, under one set of rules.
- name: tokens
  description: Who may read, score and organize.
- name: seasons
  description: Each season has standings of its own.
- name: players
  description: The people in a league.
- name: teams
  description: Standing partnerships. A team needs no players, as many leagues track teams alone.
- name: divisions
  description: Standings can be narrowed to one or more of a season's divisions.
- name: games
  description: 'Stored games: their rounds, results and corrections.'
- name: held-rounds
  description: Rounds that came after time was called, which an organizer counts or dismisses.
- name: standings
  description: League tables, and the organizer's adjustments to them.
- name: season points
  description: A season's points for each night's finish.
- name: statistics
  description: Contracts, nils, bags, streaks, partners and opponents.
- name: ratings
  description: Skill ratings over every season, from finished, ranked games. A side that forfeited is not rated.
- name: tournaments
  description: A tournament is an ordered list of stages, played at numbered tables or not.
- name: entries
  description: An entry is a team, or a player in solo play and in a mixer.
- name: registrations
  description: An entry's contact, payment and note, which are for organizers.
- name: sign-ups
  description: People enter themselves, and wait in line when the field is full.
- name: stages
  description: A stage has one format, and its matches are grouped by stage round.
- name: nights
  description: 'For a club that meets every week: copying a night, lasting table cards, buy-backs.'
- name: paper
  description: 'For a room that plays on paper: one clock for every table, and score slips.'
- name: matches
  description: A match is one or more ordinary games. Winners move on as the game finishes.
- name: schedules
  description: A league's matches by date, postponing them, and their calendar.
- name: organizer-calls
  description: A table or an entrant asks for the organizer, who answers from the desk.
- name: imports
  description: Spreadsheets coming in, as CSV or xlsx. An import stores all of a sheet or none of it, and is safe to repeat.
- name: exports
  description: Spreadsheets going out, as CSV in UTF-8. Text that could be taken for a formula has an apostrophe in front.
- name: events
  description: The log of every change in a league.
- name: webhooks
  description: The league's changes, posted to your own server as Standard Webhooks.
- name: backups
  description: A copy of all the data, for the admin.
openapi: 3.1.0
components:
  schemas:
    Actor:
      title: Actor
      description: 'The holder of a token. A scoring link has a `game_id`, a `match_id`, or a `table` of a tournament.


        An entrant has an `entry_id` and its `tournament_id`.'
      type: object
      properties:
        role:
          anyOf:
          - $ref: '#/components/schemas/Role'
          - type: 'null'
          description: A `viewer` reads its league, a `scorekeeper` also records games, and an `organizer` runs it.
        token_id:
          anyOf:
          - type: integer
          - type: 'null'
        league_id:
          anyOf:
          - type: integer
          - type: 'null'
        game_id:
          anyOf:
          - type: integer
          - type: 'null'
        match_id:
          anyOf:
          - type: integer
          - type: 'null'
        tournament_id:
          anyOf:
          - type: integer
          - type: 'null'
        table:
          anyOf:
          - type: integer
          - type: 'null'
          description: For a table's scoring link, that table's number in its tournament.
        entry_id:
          anyOf:
          - type: integer
          - type: 'null'
        league_card:
          type: boolean
          description: Whether it is one of the league's table cards, whose `tournament_id` is the one they are switched on
            for.
      required:
      - role
      - token_id
      - league_id
      - game_id
      - match_id
      - tournament_id
      - table
      - entry_id
      - league_card
    Adjustment:
      title: Adjustment
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        season_id:
          anyOf:
          - type: integer
          - type: 'null'
        player_id:
          anyOf:
          - type: integer
          - type: 'null'
        team_id:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          type: integer
          description: The standings points given, or if negative docked.
        reason:
          type: string
          description: Why, in the organizer's words.
        created_at:
          type: string
          description: When it was created.
          format: date-time
      required:
      - id
      - league_id
      - season_id
      - player_id
      - team_id
      - points
      - reason
      - created_at
    AdjustmentPage:
      title: AdjustmentPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Adjustment'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    Advice:
      title: Advice
      description: 'Figures are for the usual options and one game a match. `reason` says why a format is not possible.


        `code` and `facts` are those of the refusal that such a stage would meet.'
      type: object
      properties:
        format:
          $ref: '#/components/schemas/Format'
          description: How a stage's matches are made. `GET /v1/formats` describes each format.
        possible:
          type: boolean
          description: Whether the format suits this field.
        reason:
          anyOf:
          - type: string
          - type: 'null'
          description: Why it is not possible, in words for programmers. Null if it is.
        matches:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many matches it takes. Null if it is not possible, or has no set length.
        stage_rounds:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many stage rounds it takes. Null where `matches` is.
        fewest_games:
          anyOf:
          - type: integer
          - type: 'null'
          description: The fewest games that an entry plays, at one a match. Null where `matches` is.
        most_games:
          anyOf:
          - type: integer
          - type: 'null'
          description: The most games that an entry plays, at one a match. Null where `matches` is.
        summary:
          type: string
          description: The advice in a sentence.
        code:
          anyOf:
          - type: string
          - type: 'null'
          description: The code with which such a stage would be refused. Null if it is possible.
        facts:
          anyOf:
          - $ref: '#/components/schemas/RuleFacts'
          - type: 'null'
          description: The facts that go with `code`.
      required:
      - format
      - possible
      - reason
      - matches
      - stage_rounds
      - fewest_games
      - most_games
      - summary
      - code
      - facts
    AdvicePage:
      title: AdvicePage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Advice'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    AllRounds:
      type: object
      properties:
        rounds:
          type: array
          minItems: 0
          maxItems: 200
          description: Every round of the game, in order, each with its bids.
          items:
            $ref: '#/components/schemas/Round'
      required:
      - rounds
      additionalProperties: false
    AlsoAdded:
      title: AlsoAdded
      description: How many of each the league gained besides, because the sheet names them.
      type: object
      properties:
        players:
          type: integer
          description: How many new players.
        teams:
          type: integer
          description: How many new teams.
        divisions:
          type: integer
          description: How many new divisions.
        seasons:
          type: integer
          description: How many new seasons.
      required:
      - players
      - teams
      - divisions
      - seasons
    Bidding:
      title: Bidding
      description: How the table's bids compare with the tricks to be had.
      enum:
      - exact
      - overbid
      - underbid
      type: string
    Bids:
      type: object
      properties:
        number:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The round under way.
        bids:
          type: array
          minItems: 0
          maxItems: 6
          description: Bids by seat. In a partners game, a list half as long gives one figure a team.
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 26
        blind:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 6
          description: Which bids were blind, in the same order.
          items:
            type:
            - boolean
            - 'null'
      required:
      - bids
      - number
      additionalProperties: false
    Bracket:
      title: Bracket
      description: The part of a knockout that a match belongs to. `reset` is the second final of a double elimination.
      enum:
      - final
      - losers
      - reset
      - third_place
      - winners
      type: string
    BuyBack:
      title: BuyBack
      description: 'What an entry that buys back gets: a `fresh_record` in the table, or a `vacant_place` in the bracket.'
      enum:
      - fresh_record
      - vacant_place
      type: string
    CallAnswer:
      type: object
      properties:
        reply:
          type: string
          description: A few words for the caller.
          minLength: 1
          maxLength: 200
      additionalProperties: false
    CallReason:
      title: CallReason
      enum:
      - dispute
      - missing_player
      - other
      - rules
      type: string
    CallStatus:
      title: CallStatus
      enum:
      - answered
      - open
      - withdrawn
      type: string
    CandidateMapping:
      title: CandidateMapping
      description: One way to read a sheet. To choose it, send `mapping` back as it is.
      type: object
      properties:
        mapping:
          $ref: '#/components/schemas/SheetMapping'
          description: One way to read the sheet. To choose it, send it back as it is.
        description:
          type: string
          description: That way of reading it, in words.
      required:
      - mapping
      - description
    CardSwitch:
      type: object
      properties:
        tournament_id:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 9007199254740991
          description: A tournament with numbered tables. Null switches them off.
      required:
      - tournament_id
      additionalProperties: false
    Change:
      title: Change
      description: Word that something has changed. Read the subject to see how it now stands.
      type: object
      properties:
        seq:
          description: Its place in the league's log. It rises in commit order, with gaps.
          type: integer
        at:
          description: When it happened.
          type: string
          format: date-time
        kind:
          description: 'What happened, as `subject.what`. More may be added. So far:


            - `adjustment.created`: Points were given or taken in the league''s standings.

            - `adjustment.removed`: Such an adjustment was removed.

            - `division.changed`: A division''s name or members changed.

            - `division.created`: A division was added.

            - `division.removed`: A division was removed.

            - `entry.bought_back`: An entry bought back into its tournament.

            - `entry.buy_back_undone`: A buy-back was undone, by an organizer or by a correction.

            - `entry.changed`: An entry''s name, status, seed, check-in, table or stand-ins changed.

            - `entry.created`: A team or a player entered a tournament.

            - `entry.removed`: An entry was removed.

            - `game.bids_placed`: The bids of the next round were shown.

            - `game.bids_withdrawn`: Those bids were taken back.

            - `game.changed`: A game''s sides, rules or other details changed, or an import revised it.

            - `game.created`: A game was started, or stored whole.

            - `game.finished`: A game''s status became `finished`, in whatever way. It follows the event that did it.

            - `game.held_round_counted`: A held round was added to the game.

            - `game.recounted`: An upgrade changed a game''s outcome.

            - `game.removed`: A game was deleted for good.

            - `game.reopened`: A finished game can be played on again. It follows the event that did it.

            - `game.restored`: A void game was brought back.

            - `game.result_removed`: A game''s result was removed, so its rounds decide it.

            - `game.result_set`: A game was given final scores, a winner or a forfeit.

            - `game.round_corrected`: A round was corrected.

            - `game.round_recorded`: A round was recorded.

            - `game.round_taken_back`: The last round was taken back.

            - `game.rounds_replaced`: All of a game''s rounds were replaced at once.

            - `game.time_call_withdrawn`: A time call was withdrawn.

            - `game.time_called`: Time was called on a game.

            - `game.voided`: A game was voided, and no longer counts.

            - `league.changed`: The league''s rules or settings changed.

            - `league.created`: The league was created.

            - `league.recounted`: The league''s games were counted again, as after an upgrade. Each has a new version.

            - `league.restored_from_backup`: The league was put back as it was in a backup. `seq` leaps here.

            - `match.called`: A match was given a table, moved to another, or given other sides at its table.

            - `match.changed`: A match''s status, sides, winner, table or date changed, or whether it awaits sign-off.

            - `match.created`: An organizer added a match. Those that a format draws have no event of their own.

            - `match.removed`: An organizer removed a match.

            - `match.reseated`: A match that held a table was given other sides, or taken off that table.

            - `match.signed_off`: A losing side or an organizer agreed to a result that came from a table.

            - `player.changed`: A player''s details, other than the name, changed.

            - `player.created`: A player was added.

            - `player.erased`: A player''s name was erased. Drop any copy of it.

            - `player.merged`: A duplicate was merged into this player.

            - `player.removed`: A player was removed.

            - `player.renamed`: A player was renamed.

            - `season.changed`: A season was renamed, closed or reopened, or its points were set.

            - `season.created`: A season was added.

            - `season.games_adopted`: A season took in the games that had none.

            - `season.removed`: A season was removed.

            - `stage.changed`: A stage''s status, options or order of ties changed.

            - `stage.clock_changed`: The room''s clock was started, paused, resumed, extended or stopped.

            - `stage.closed`: A stage was ended early.

            - `stage.paired`: A round of a stage was paired.

            - `stage.reopened`: A stage that was ended early was opened again.

            - `stage.reset`: The start of a stage was undone.

            - `stage.started`: A stage was started.

            - `stage.unpaired`: The pairing of a round was undone.

            - `stage_adjustment.created`: Points were given or taken in a stage''s table.

            - `stage_adjustment.removed`: Such an adjustment was removed.

            - `team.changed`: A team''s players or details, other than the name, changed.

            - `team.created`: A team was added.

            - `team.merged`: A duplicate was merged into this team.

            - `team.removed`: A team was removed.

            - `team.renamed`: A team was renamed.

            - `tournament.changed`: A tournament''s status, settings or stages changed.

            - `tournament.checked_in`: Several entries were checked in.

            - `tournament.created`: A tournament was added.

            - `tournament.finished`: A tournament''s status became `finished`. It follows that `tournament.changed`.

            - `tournament.removed`: A tournament was removed.

            - `tournament.teams_drawn`: Players who entered alone were drawn into teams.'
          type: string
        subject_id:
          description: 'The id of the subject: a game''s, for `game.finished`.'
          type: integer
      required:
      - seq
      - at
      - kind
      - subject_id
    Changes:
      title: Changes
      description: The changes after a position, oldest first.
      type: object
      properties:
        items:
          description: Empty if nothing of the wanted kinds has happened.
          type: array
          items:
            $ref: '#/components/schemas/Change'
        next_after:
          description: The `after` of the next call. It moves past events that were left out, too.
          type: integer
        more:
          description: Whether `limit` cut the list short, so that more can be read at once.
          type: boolean
      required:
      - items
      - next_after
      - more
    Charge:
      type: object
      properties:
        name:
          type: string
          description: The name of one of the rules' `penalties`.
          minLength: 1
          maxLength: 100
        side:
          type: integer
          minimum: 0
          maximum: 5
          description: The offending side.
      required:
      - name
      - side
      additionalProperties: false
    CheckIn:
      type: object
      properties:
        entry_ids:
          type: array
          minItems: 0
          maxItems: 2048
          description: By default, everyone.
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
      additionalProperties: false
    Clock:
      title: Clock
      description: 'A stage''s countdown for the whole room. It stays `running` once `ends_at` has passed: a person calls
        time.


        Count down by the `Date` header of the answers, since a phone''s own clock may be wrong.'
      type: object
      properties:
        stage_id:
          type: integer
        status:
          $ref: '#/components/schemas/ClockStatus'
          description: It is `stopped` until it is started, and once its stage is over.
        started_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When it was started.
        minutes:
          anyOf:
          - type: integer
          - type: 'null'
          description: The length that it was started with.
        extra_minutes:
          type: integer
          description: The extra time given since the start, in all.
        ends_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When it runs out. Null unless it is `running`.
        paused_seconds_left:
          anyOf:
          - type: integer
          - type: 'null'
          description: What is left, while it is `paused`.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - stage_id
      - status
      - started_at
      - minutes
      - extra_minutes
      - ends_at
      - paused_seconds_left
      - version
    ClockChange:
      type: object
      properties:
        action:
          type: string
          enum:
          - start
          - pause
          - resume
          - extend
          - stop
          description: By default `start`, or `extend` if `extra_minutes` is given.
        minutes:
          type: integer
          minimum: 1
          maximum: 1440
          description: 'With `start`: the length. By default, the time limit of the first unfinished match.'
        extra_minutes:
          type: integer
          minimum: 0
          maximum: 1440
          description: 'With `extend`: the extra time in all since the start. Less takes some back.'
      additionalProperties: false
    ClockStatus:
      title: ClockStatus
      enum:
      - paused
      - running
      - stopped
      type: string
    CountedNight:
      title: CountedNight
      description: A tournament that counts towards a season's points.
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
      required:
      - id
      - name
    CreatedLeague:
      title: CreatedLeague
      description: '`token` is the league''s first organizer token. It is given only under open sign-up.'
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        public:
          type: boolean
          description: Whether anyone may read it without a token.
        rules:
          $ref: '#/components/schemas/Rules'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/TieBreak'
          description: What ranks the standings, in the order tried.
        place_points:
          type: array
          items:
            type: integer
          description: The standings points for each place, from first. Any further place is worth 0.
        time_zone:
          type: string
          description: The league's time zone, such as `America/Chicago`.
        created_at:
          type: string
          description: When it was created.
          format: date-time
        deleted_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When it was deleted, or null. The admin can restore it for 30 days.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
        token:
          anyOf:
          - type: string
          - type: 'null'
          description: The league's first organizer token. It is given only under open sign-up.
      required:
      - id
      - name
      - public
      - rules
      - tie_breaks
      - place_points
      - time_zone
      - created_at
      - deleted_at
      - version
      - token
    CreatedWebhook:
      title: CreatedWebhook
      description: A new webhook, with its secret.
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        url:
          description: Where each change is posted.
          type: string
        kinds:
          description: The kinds and subjects that are sent. Empty stands for all.
          type: array
          items:
            type: string
        created_at:
          description: When it was added.
          type: string
          format: date-time
        token_id:
          description: The token that chose the address, or null for the admin.
          anyOf:
          - type: integer
          - type: 'null'
        paused:
          description: Whether changes wait for it to be resumed.
          type: boolean
        paused_because:
          description: 'Why it is paused: an organizer `asked`, the receiver answered 410 (`gone`) or was `failing` for a
            week, its token was revoked with `with_issued` (`token_revoked`), or it was `restored` from another database''s
            backup.'
          anyOf:
          - enum:
            - asked
            - failing
            - gone
            - restored
            - token_revoked
          - type: 'null'
        after_seq:
          description: All that it asked for up to this `seq` has been delivered.
          type: integer
        failures:
          description: How many attempts in a row have failed.
          type: integer
        retry_at:
          description: When the change that failed is next tried.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        last_attempt:
          description: The latest try at a change, if any.
          anyOf:
          - $ref: '#/components/schemas/WebhookAttempt'
          - type: 'null'
        secret:
          description: The key that verifies its signatures. It is shown once, so a repeat has null.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - league_id
      - url
      - kinds
      - created_at
      - token_id
      - paused
      - paused_because
      - after_seq
      - failures
      - retry_at
      - last_attempt
      - secret
    Division:
      title: Division
      description: A team or a player is in at most one division a season.
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        season_id:
          anyOf:
          - type: integer
          - type: 'null'
        name:
          type: string
        team_ids:
          type: array
          items:
            type: integer
          description: Its teams.
        player_ids:
          type: array
          items:
            type: integer
          description: Its players.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - id
      - league_id
      - season_id
      - name
      - team_ids
      - player_ids
      - version
    DivisionChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        team_ids:
          type: array
          minItems: 0
          maxItems: 5000
          description: All of its teams. They leave the season's other divisions.
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
        player_ids:
          type: array
          minItems: 0
          maxItems: 5000
          description: All of its players, besides those of its teams.
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
      additionalProperties: false
    DivisionPage:
      title: DivisionPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Division'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    DoorLine:
      title: DoorLine
      description: An entry as the door sees it.
      type: object
      properties:
        entry_id:
          type: integer
        name:
          type: string
        player_names:
          description: A team's players. It is empty for a lone player.
          type: array
          items:
            type: string
        status:
          description: Only an active entry is expected to play.
          $ref: '#/components/schemas/EntryStatus'
        checked_in:
          description: Whether the entry has checked in.
          type: boolean
        paid:
          description: Whether the entry has paid.
          type: boolean
      required:
      - entry_id
      - name
      - player_names
      - status
      - checked_in
      - paid
    DoorLinePage:
      title: DoorLinePage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/DoorLine'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    Draw:
      type: object
      properties:
        seed:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The same seed gives the same draw. By default, a random one.
      additionalProperties: false
    Empty:
      type: object
      properties: {}
      additionalProperties: false
    Ending:
      title: Ending
      type: string
      description: 'More may be added. So far: boston, final_scores, first_round, forfeit, losing_score, max_rounds, sets,
        target, time, winner_named.'
    Entry:
      title: Entry
      description: 'A team, or a lone player. `stand_in_ids`, if any, are who plays its coming games in place of its own.


        It is `in_draw` if a draw made now would take it: it is active, and has checked in if the tournament asks for that.

        A sign-up that is `waiting`, or withdrew before the start, is not in the league, and has no team or player id.'
      type: object
      properties:
        id:
          type: integer
        tournament_id:
          type: integer
        seed:
          type: integer
          description: Its place in the seeding, 1 being the best.
        name:
          type: string
        team_id:
          anyOf:
          - type: integer
          - type: 'null'
        player_id:
          anyOf:
          - type: integer
          - type: 'null'
        status:
          $ref: '#/components/schemas/EntryStatus'
          description: Whether the entry is still taking part, or how it left.
        checked_in:
          type: boolean
          description: Whether it has been marked as present.
        in_draw:
          type: boolean
          description: 'Whether a draw made now would take it: it is active, and has checked in if the tournament asks for
            that.'
        fixed_table:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'A table that all its matches wait for. Null: any table.'
        stand_in_ids:
          type: array
          items:
            type: integer
          description: 'The players who play its coming games in place of its own. Empty: its own.'
        player_names:
          type: array
          items:
            type: string
          description: The names of its own players, as far as they are known.
        signed_up:
          type: boolean
          description: Whether it entered itself.
        place_in_line:
          anyOf:
          - type: integer
          - type: 'null'
          description: 1 for the first on the waiting list. Null unless it is `waiting`.
        buy_backs:
          type: integer
          description: How many times it has bought back.
        formed_from:
          type: array
          items:
            type: integer
          description: For a team that a stage formed, its two players' own entries. Otherwise it is empty.
        team_entry_id:
          anyOf:
          - type: integer
          - type: 'null'
          description: The entry of the team that a stage formed this player into, if one has.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - id
      - tournament_id
      - seed
      - name
      - team_id
      - player_id
      - status
      - checked_in
      - in_draw
      - fixed_table
      - stand_in_ids
      - player_names
      - signed_up
      - place_in_line
      - buy_backs
      - formed_from
      - team_entry_id
      - version
    EntryChanges:
      type: object
      properties:
        status:
          type: string
          enum:
          - active
          - withdrawn
          - disqualified
          - waiting
          description: Leaving forfeits a game under way, and gives walkovers in the matches to come.
        checked_in:
          type: boolean
          description: Whether it has been marked as present.
        seed:
          type: integer
          minimum: 1
          maximum: 2048
          description: Before the start. The others move up or down.
        fixed_table:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1024
          description: A table that all its matches wait for.
        stand_ins:
          description: 'Who plays its coming games. Empty: its own.'
          $ref: '#/components/schemas/Lineup'
        name:
          type: string
          description: A new name for its team, or its lone player. One that is taken gets a number.
          minLength: 1
          maxLength: 100
        player_names:
          type: array
          minItems: 1
          maxItems: 2
          description: New names for its players, in the order of its own `player_names`.
          items:
            type: string
            minLength: 1
            maxLength: 100
      additionalProperties: false
    EntryNow:
      title: EntryNow
      description: Where an entry plays, or why it doesn't, and how it stands.
      type: object
      properties:
        rank:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its rank in the stage being played, within its `group`. If it is not in that stage, or the tournament
            is over, its place in the tournament. Null before the start.
        rank_shared:
          type: boolean
          description: Whether another entry has the same rank. All who are still in a knockout share the top one.
        group:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its group in the stage being played, if that has groups.
        goes_on:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether it goes on to the next stage as things stand. Null if none follows, or it is tied at the cut.
        entry_id:
          type: integer
        tournament_id:
          type: integer
        name:
          type: string
        state:
          $ref: '#/components/schemas/EntryState'
          description: What the entry should do now.
        table:
          anyOf:
          - type: integer
          - type: 'null'
          description: The numbered table that its match holds. Null if it holds none.
        match:
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
          description: The match that it is playing, is waiting to have signed off, or will play next. Null if none has been
            drawn.
        queue_position:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'From 1: its match''s forecast place in the queue for a table, or its own place on the waiting list.
            Null if the match is further off than the forecast looks, which is 256 matches at most.'
        last_match:
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
          description: The match that it finished last, leaving out byes and walkovers. One that awaits sign-off comes before
            any other.
        awaiting_sign_off:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: Its results that await sign-off, in playing order. At most 32 are listed.
        team_entry_id:
          anyOf:
          - type: integer
          - type: 'null'
          description: The entry of the team that a stage formed this player into, if one has.
        team_name:
          anyOf:
          - type: string
          - type: 'null'
          description: The name of the team that a stage formed this player into, if one has.
        partner_name:
          anyOf:
          - type: string
          - type: 'null'
          description: The other player of that team.
        version:
          type: integer
          description: It changes when this answer does, and is its ETag.
      required:
      - rank
      - rank_shared
      - group
      - goes_on
      - entry_id
      - tournament_id
      - name
      - state
      - table
      - match
      - queue_position
      - last_match
      - awaiting_sign_off
      - team_entry_id
      - team_name
      - partner_name
      - version
    EntryPage:
      title: EntryPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    EntryState:
      title: EntryState
      description: 'What an entry should do now.


        - `waiting_list`: it has no place in the tournament yet.

        - `not_checked_in`: it must check in before the start.

        - `not_started`: it is in, and the tournament has not started.

        - `called`: its match has been called to `table`.

        - `ready`: its match can begin, and the tournament has no numbered tables.

        - `playing`: its match has begun.

        - `awaiting_sign_off`: its match has a result, which has yet to be signed off.

        - `queued`: its match waits for a table.

        - `scheduled`: its match is set for its `scheduled_at`.

        - `waiting_for_match`: another match must finish first, to decide its opponent or to free one.

        - `waiting_for_pairing`: the organizer has yet to make its next match.

        - `free`: in open play, it may start a match with another free entry.

        - `sitting_out`: it has no match in the stage round that is being played.

        - `bye`: it has a bye.

        - `waiting_for_stage`: it has played all its matches in this stage, and another stage follows.

        - `played_all`: it has played all its matches, and others have not.

        - `out`: it was knocked out, or did not go on to the stage that is being played.

        - `missed_start`: it was withdrawn at the start, for not having checked in.

        - `withdrawn`, `disqualified`: it has left.

        - `finished`: the tournament is over.'
      enum:
      - awaiting_sign_off
      - bye
      - called
      - disqualified
      - finished
      - free
      - missed_start
      - not_checked_in
      - not_started
      - out
      - played_all
      - playing
      - queued
      - ready
      - scheduled
      - sitting_out
      - waiting_for_match
      - waiting_for_pairing
      - waiting_for_stage
      - waiting_list
      - withdrawn
      type: string
    EntryStatus:
      title: EntryStatus
      enum:
      - active
      - disqualified
      - waiting
      - withdrawn
      type: string
    ErasedPlayer:
      title: ErasedPlayer
      description: '`days_in_backups` is the longest that the name stays in the server''s automatic backups, or 0 if it has
        none.'
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        name:
          type: string
        retired:
          type: boolean
          description: One who is retired keeps past games, enters no tournament, and has a row only in tables where they
            played.
        erased:
          type: boolean
          description: Whether the person's name has been erased. Their games stay.
        external_id:
          description: The key that an app gave it, unique in the league.
          anyOf:
          - type: string
          - type: 'null'
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
        days_in_backups:
          type: integer
          description: The longest that the name stays in the server's automatic backups, or 0 if it has none.
      required:
      - id
      - league_id
      - name
      - retired
      - erased
      - external_id
      - version
      - days_in_backups
    Event:
      title: Event
      description: One change, with who made it and what it touched.
      type: object
      properties:
        seq:
          description: Its place in the league's log, in commit order.
          type: integer
        at:
          description: When it happened.
          type: string
          format: date-time
        kind:
          description: 'What happened, as `subject.what`. More may be added. So far:


            - `adjustment.created`: Points were given or taken in the league''s standings.

            - `adjustment.removed`: Such an adjustment was removed.

            - `division.changed`: A division''s name or members changed.

            - `division.created`: A division was added.

            - `division.removed`: A division was removed.

            - `entry.bought_back`: An entry bought back into its tournament.

            - `entry.buy_back_undone`: A buy-back was undone, by an organizer or by a correction.

            - `entry.changed`: An entry''s name, status, seed, check-in, table or stand-ins changed.

            - `entry.created`: A team or a player entered a tournament.

            - `entry.registration_changed`: An entry''s registration changed. The event doesn''t say how.

            - `entry.registration_cleared`: An entry''s registration, or a part of it, was cleared.

            - `entry.removed`: An entry was removed.

            - `game.bids_placed`: The bids of the next round were shown.

            - `game.bids_withdrawn`: Those bids were taken back.

            - `game.changed`: A game''s sides, rules or other details changed, or an import revised it.

            - `game.created`: A game was started, or stored whole.

            - `game.finished`: A game''s status became `finished`, in whatever way. It follows the event that did it.

            - `game.held_round_counted`: A held round was added to the game.

            - `game.held_round_dismissed`: A held round was turned down.

            - `game.recounted`: An upgrade changed a game''s outcome.

            - `game.removed`: A game was deleted for good.

            - `game.reopened`: A finished game can be played on again. It follows the event that did it.

            - `game.restored`: A void game was brought back.

            - `game.result_removed`: A game''s result was removed, so its rounds decide it.

            - `game.result_set`: A game was given final scores, a winner or a forfeit.

            - `game.round_corrected`: A round was corrected.

            - `game.round_held`: A round that came too late was held for an organizer.

            - `game.round_recorded`: A round was recorded.

            - `game.round_taken_back`: The last round was taken back.

            - `game.rounds_replaced`: All of a game''s rounds were replaced at once.

            - `game.time_call_withdrawn`: A time call was withdrawn.

            - `game.time_called`: Time was called on a game.

            - `game.voided`: A game was voided, and no longer counts.

            - `import.stored`: A sheet was imported.

            - `import.undone`: An import was undone.

            - `league.cards_switched`: The league''s table cards were switched on for a tournament, or off.

            - `league.changed`: The league''s rules or settings changed.

            - `league.created`: The league was created.

            - `league.deleted`: The league was deleted.

            - `league.hosting_changed`: The admin changed whether the league is listed or capped.

            - `league.recounted`: The league''s games were counted again, as after an upgrade. Each has a new version.

            - `league.restored`: The deleted league was brought back.

            - `league.restored_from_backup`: The league was put back as it was in a backup. `seq` leaps here.

            - `match.called`: A match was given a table, moved to another, or given other sides at its table.

            - `match.changed`: A match''s status, sides, winner, table or date changed, or whether it awaits sign-off.

            - `match.created`: An organizer added a match. Those that a format draws have no event of their own.

            - `match.removed`: An organizer removed a match.

            - `match.reseated`: A match that held a table was given other sides, or taken off that table.

            - `match.signed_off`: A losing side or an organizer agreed to a result that came from a table.

            - `organizer_call.answered`: An organizer answered a call.

            - `organizer_call.created`: A table or an entrant called the organizer.

            - `organizer_call.withdrawn`: Such a call was taken back, or replaced by another.

            - `player.changed`: A player''s details, other than the name, changed.

            - `player.created`: A player was added.

            - `player.erased`: A player''s name was erased. Drop any copy of it.

            - `player.merged`: A duplicate was merged into this player.

            - `player.removed`: A player was removed.

            - `player.renamed`: A player was renamed.

            - `season.changed`: A season was renamed, closed or reopened, or its points were set.

            - `season.created`: A season was added.

            - `season.games_adopted`: A season took in the games that had none.

            - `season.removed`: A season was removed.

            - `stage.changed`: A stage''s status, options or order of ties changed.

            - `stage.clock_changed`: The room''s clock was started, paused, resumed, extended or stopped.

            - `stage.closed`: A stage was ended early.

            - `stage.paired`: A round of a stage was paired.

            - `stage.reopened`: A stage that was ended early was opened again.

            - `stage.reset`: The start of a stage was undone.

            - `stage.started`: A stage was started.

            - `stage.unpaired`: The pairing of a round was undone.

            - `stage_adjustment.created`: Points were given or taken in a stage''s table.

            - `stage_adjustment.removed`: Such an adjustment was removed.

            - `team.changed`: A team''s players or details, other than the name, changed.

            - `team.created`: A team was added.

            - `team.merged`: A duplicate was merged into this team.

            - `team.removed`: A team was removed.

            - `team.renamed`: A team was renamed.

            - `token.issued`: A token or a scoring link was issued.

            - `token.revoked`: A token or a scoring link was revoked.

            - `tournament.changed`: A tournament''s status, settings or stages changed.

            - `tournament.checked_in`: Several entries were checked in.

            - `tournament.created`: A tournament was added.

            - `tournament.finished`: A tournament''s status became `finished`. It follows that `tournament.changed`.

            - `tournament.registrations_cleared`: All of a tournament''s registrations were cleared.

            - `tournament.removed`: A tournament was removed.

            - `tournament.teams_drawn`: Players who entered alone were drawn into teams.

            - `webhook.changed`: A webhook''s address or kinds changed.

            - `webhook.created`: A webhook was added.

            - `webhook.paused`: A webhook was paused, by an organizer or by the server.

            - `webhook.removed`: A webhook was removed.

            - `webhook.resumed`: A paused webhook was resumed.'
          type: string
        subject_id:
          description: 'The id of the subject: a game''s, for `game.finished`.'
          type: integer
        role:
          description: The role of whoever did it.
          anyOf:
          - $ref: '#/components/schemas/Role'
          - type: 'null'
        token_id:
          description: The token that did it, if one that is stored did.
          anyOf:
          - type: integer
          - type: 'null'
        before:
          description: The values that it replaced or removed, if any are kept.
          anyOf:
          - $ref: '#/components/schemas/EventFacts'
          - type: 'null'
        after:
          description: The values that it set, if any are kept.
          anyOf:
          - $ref: '#/components/schemas/EventFacts'
          - type: 'null'
        import_id:
          description: The import that did it, or whose undoing did. `import.stored` and `.undone` sum those up.
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - seq
      - at
      - kind
      - subject_id
      - role
      - token_id
      - before
      - after
      - import_id
    EventFacts:
      title: EventFacts
      description: The values that a change touched, mostly under the names that their subject gives them. Keys may be added.
      type: object
      properties:
        added:
          description: How many things an import added.
          type: integer
        attendance_points:
          description: A season's points for playing on a night.
          type: integer
        awaiting_sign_off:
          description: True while a match's result waits for that, and else absent.
          type: boolean
        best_nights:
          description: How many of each one's nights a season counts.
          anyOf:
          - type: integer
          - type: 'null'
        buy_backs:
          description: How many times an entry has bought back.
          type: integer
        by_lot:
          description: Whether a stage was seeded by lot.
          type: boolean
        capped:
          description: Whether the caps apply to the league.
          type: boolean
        check_in:
          description: Whether a tournament's entries must check in.
          type: boolean
        checked_in:
          description: Whether an entry has checked in.
          type: boolean
        cleared:
          description: The names of a registration's fields that were cleared.
          type: array
          items:
            type: string
        clock:
          description: The room's clock. Null when it is stopped.
          anyOf:
          - $ref: '#/components/schemas/LoggedClock'
          - type: 'null'
        closed:
          description: Whether a season is closed.
          type: boolean
        code:
          description: A team's short code.
          anyOf:
          - type: string
          - type: 'null'
        copied_from_id:
          description: The tournament that this one is a copy of.
          anyOf:
          - type: integer
          - type: 'null'
        current:
          description: Whether a season is the current one.
          type: boolean
        details:
          description: Which of an event's details changed, such as `announcement`.
          type: array
          items:
            type: string
        drawn_from:
          description: For each team of a draw, the entries that it replaced.
          type: array
          items:
            type: array
            items:
              type: integer
        duplicate_id:
          description: The player or team that was merged away.
          type: integer
        entries:
          description: The teams that a draw made.
          type: array
          items:
            $ref: '#/components/schemas/LoggedEntry'
        entry_id:
          type: integer
        entry_ids:
          description: The entries that were seeded, checked in or matched.
          type: array
          items:
            type: integer
        external_id:
          description: An app's own id for the subject.
          anyOf:
          - type: string
          - type: 'null'
        finish_points:
          description: A season's points for each place on a night.
          type: array
          items:
            type: integer
        first_dealer:
          description: The seat that dealt a game's first round.
          type: integer
        fixed_table:
          description: The table at which an entry always plays.
          anyOf:
          - type: integer
          - type: 'null'
        game_id:
          anyOf:
          - type: integer
          - type: 'null'
        kind:
          description: What a sheet was imported as.
          type: string
        last_round:
          description: The round after which time ends a game.
          anyOf:
          - type: integer
          - type: 'null'
        league_card:
          description: Whether a scoring link is one of the league's table cards.
          type: boolean
        listed:
          description: Whether the home page may show the league.
          type: boolean
        match_id:
          anyOf:
          - type: integer
          - type: 'null'
        max_buy_backs:
          description: How often each of a tournament's entries may buy back.
          type: integer
        mode:
          description: A tournament's mode.
          type: string
        name:
          description: The name of a league, season, division or tournament. Never a person's.
          type: string
        number:
          description: The number of the round.
          type: integer
        place_points:
          description: The table points for each place in a game.
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        played_at:
          description: When a game was played.
          type: string
          format: date-time
        player_id:
          anyOf:
          - type: integer
          - type: 'null'
        player_ids:
          description: The players of a team or a division.
          type: array
          items:
            type: integer
        points:
          description: The size of an adjustment.
          type: integer
        public:
          description: Whether anyone may read the league.
          type: boolean
        ranked:
          description: Whether a game or a tournament counts in the league's standings.
          type: boolean
        reason:
          description: Why an adjustment was made, or the kind of a call to the organizer.
          type: string
        rematches:
          description: How many of a round's pairs had met before.
          type: integer
        result:
          description: A game's result.
          anyOf:
          - $ref: '#/components/schemas/LoggedResult'
          - type: 'null'
        retired:
          description: Whether a player or a team is retired.
          type: boolean
        role:
          description: A token's role.
          type: string
        round:
          description: The round, or its bids alone.
          anyOf:
          - $ref: '#/components/schemas/LoggedRound'
          - type: 'null'
        rounds:
          description: All of a game's rounds.
          type: array
          items:
            $ref: '#/components/schemas/LoggedRound'
        rules:
          description: The house rules, with the options that `Rules` had then.
          type: object
        scheduled_at:
          description: When a match is to be played.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        season_id:
          anyOf:
          - type: integer
          - type: 'null'
        seed:
          description: An entry's seed, or the number that a draw by lot was made with.
          anyOf:
          - type: integer
          - type: 'null'
        settings:
          description: A stage's options, named as in `NewStage`.
          type: object
        side_results:
          description: Each side's outcome, as a recount found it stored.
          anyOf:
          - type: array
            items: {}
          - type: 'null'
        sides:
          description: A game's lineups, or the entry ids of each side of a match, with null for one not known.
          type: array
          items:
            anyOf:
            - $ref: '#/components/schemas/LoggedSide'
            - type: array
              items:
                type: integer
            - type: 'null'
        sign_off:
          description: Whether a tournament's results from tables must be signed off.
          type: boolean
        signed_up:
          description: Whether an entry entered itself.
          type: boolean
        stage_id:
          type: integer
        stage_round:
          description: The round of the stage.
          type: integer
        stages:
          description: A tournament's stages, each as a `NewStage`.
          type: array
          items:
            type: object
        stand_in_id:
          anyOf:
          - type: integer
          - type: 'null'
        stand_in_partner_id:
          anyOf:
          - type: integer
          - type: 'null'
        status:
          description: The status of a game, match, stage, entry or tournament.
          type: string
        table:
          description: The table of a match, or of a scoring link.
          anyOf:
          - type: integer
          - type: 'null'
        tables:
          description: How many tables a tournament has.
          anyOf:
          - type: integer
          - type: 'null'
        team_id:
          anyOf:
          - type: integer
          - type: 'null'
        team_ids:
          description: The teams of a division.
          type: array
          items:
            type: integer
        tie_breaks:
          description: The order of the league's standings.
          type: array
          items:
            type: string
        tie_order:
          description: Entry ids, in the order that settles a stage's ties.
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        time_zone:
          description: The league's time zone.
          type: string
        tournament_id:
          anyOf:
          - type: integer
          - type: 'null'
        unchanged:
          description: How many things an import found as they were.
          type: integer
        updated:
          description: How many things an import changed.
          type: integer
        winner:
          description: The side that won a match, counted from 0.
          anyOf:
          - type: integer
          - type: 'null'
      required: []
    EventPage:
      title: EventPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    FailedNilTricks:
      title: FailedNilTricks
      enum:
      - bags
      - nothing
      - partner
      - partner_or_bags
      type: string
    FieldError:
      title: FieldError
      description: '`pointer` is a JSON pointer into the body or the query. An imported file''s errors add `row` and `column`.'
      type: object
      properties:
        pointer:
          type: string
          description: A JSON pointer into the body or the query. Empty if no one field is at fault.
        detail:
          type: string
          description: What to fix, in words for programmers. The words may change.
        row:
          type: integer
          description: In an imported sheet, the row at fault, from 1.
        column:
          type: string
          description: In an imported sheet, the column at fault, by its title or else its letter.
        code:
          description: 'What is wrong with this field: one of these, or the problem''s own code. More may be added. So far:


            - `bad_day`: It is not a day such as 2027-01-31, between the years 1900 and 2200.

            - `bad_local_time`: It is not a day and an hour with no zone, between the years 1900 and 2200.

            - `bad_time`: It is not a time with a zone, between the years 1900 and 2200.

            - `bad_time_zone`: It is not the name of a time zone.

            - `blank`: The text is empty.

            - `control_character`: The text has a tab, a line break or another control character.

            - `days_reversed`: The last day is before the first.

            - `not_a_choice`: It is not one of the `choices`.

            - `not_https`: It is not an https address in ASCII, or it has a user name or password.

            - `not_odd`: The number must be odd.

            - `null_not_allowed`: It can''t be null.

            - `repeated`: The key, or an item of the list, is given twice.

            - `required`: It is missing.

            - `too_few_items`: The list needs at least `least` items.

            - `too_large`: The number is over `most`.

            - `too_long`: The text has more than `most` characters.

            - `too_many_items`: The list takes at most `most` items.

            - `too_small`: The number is under `least`.

            - `unknown_field`: There is no such field or query key.

            - `wrong_type`: It is not of the `expected_type`.'
          type: string
        least:
          description: The smallest value, length or count that is allowed.
          type: integer
        most:
          description: The largest value, length or count that is allowed.
          type: integer
        choices:
          description: The values that are allowed.
          type: array
          items:
            type: string
        expected_type:
          description: The JSON type that is needed, such as `integer`.
          type: string
      required:
      - code
      - detail
      - pointer
    Floor:
      title: Floor
      description: '`elsewhere` are matches in progress at no table. `up_next` are the first to be called, in that order.'
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/Table'
          description: Each numbered table, with its match.
        elsewhere:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: The matches in progress at no table.
        up_next:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: The first matches to be called, in that order.
        reseated:
          type: array
          items:
            $ref: '#/components/schemas/Reseating'
          description: Word of any match that was given other sides, taken off its table or dropped.
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: The room's clock, of the stage being played. Null while it is stopped.
        awaiting_sign_off:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: The first 256 matches whose result waits for a sign-off, in playing order.
      required:
      - tables
      - elsewhere
      - up_next
      - reseated
      - clock
      - awaiting_sign_off
    Format:
      title: Format
      enum:
      - double_elimination
      - fixtures
      - mixer
      - open_play
      - round_robin
      - single_elimination
      - swiss
      type: string
    FormatGuide:
      title: FormatGuide
      description: What a format is, and which `options` a stage of it takes besides those that every stage does.
      type: object
      properties:
        format:
          $ref: '#/components/schemas/Format'
          description: How a stage's matches are made. `GET /v1/formats` describes each format.
        title:
          type: string
          description: The format's name, for people.
        summary:
          type: string
          description: What the format is, in a few words.
        modes:
          type: array
          items:
            $ref: '#/components/schemas/Mode'
          description: The modes that it is for.
        options:
          type: array
          items:
            $ref: '#/components/schemas/FormatOption'
          description: The fields that a stage of this format takes, besides those that every stage does.
        matchmaking:
          $ref: '#/components/schemas/Matchmaking'
          description: Whether matches are `drawn` at the start, `paired` a stage round at a time, or `arranged` by people.
        is_knockout:
          type: boolean
          description: Whether its standings follow a bracket. Such a stage can't be closed early.
        enters_alone:
          type: boolean
          description: Whether players enter by themselves, even to play as partners.
        takes_late_entries:
          type: boolean
          description: Whether an entry may join after the start.
        buy_back:
          anyOf:
          - $ref: '#/components/schemas/BuyBack'
          - type: 'null'
          description: What an entry gets by buying back. Null if the format has no buy-backs.
        on_demand:
          type: boolean
          description: Whether free entries start a match when they like, so that a scorekeeper may add one.
        bye_is_a_win:
          type: boolean
          description: Whether a bye counts as a win in the standings.
        swaps_between_matches:
          type: boolean
          description: Whether sides of two different matches may be swapped.
      required:
      - format
      - title
      - summary
      - modes
      - options
      - matchmaking
      - is_knockout
      - enters_alone
      - takes_late_entries
      - buy_back
      - on_demand
      - bye_is_a_win
      - swaps_between_matches
    FormatGuidePage:
      title: FormatGuidePage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/FormatGuide'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    FormatOption:
      title: FormatOption
      description: 'A field of a stage that only some formats take. A number runs from 1 to `most`.


        One that is `fixed` can''t change once the stage has started.'
      type: object
      properties:
        name:
          type: string
        modes:
          type: array
          items:
            $ref: '#/components/schemas/Mode'
          description: The modes that it is for.
        most:
          anyOf:
          - type: integer
          - type: 'null'
          description: For a number, its largest value. The smallest is 1.
        fixed:
          type: boolean
          description: Whether it can't change once the stage has started.
      required:
      - name
      - modes
      - most
      - fixed
    FormerName:
      title: FormerName
      description: 'A name that the player or team `borne_by` had until the event `until_seq`, which was a rename or a merge.


        It now leads to `player_id` or `team_id`. With `until_seq` 0, it is another spelling that an import was told of.'
      type: object
      properties:
        name:
          type: string
        player_id:
          anyOf:
          - type: integer
          - type: 'null'
        team_id:
          anyOf:
          - type: integer
          - type: 'null'
        borne_by:
          type: integer
          description: The id of the player or team that had the name.
        until_seq:
          type: integer
          description: The `seq` of the rename or merge that ended it. 0 for another spelling that an import was told of.
      required:
      - name
      - player_id
      - team_id
      - borne_by
      - until_seq
    FormerNamePage:
      title: FormerNamePage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/FormerName'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    Game:
      title: Game
      description: 'A stored game''s scoresheet. `version` is its ETag. `clock_ends_at` is when a timed game''s clock runs
        out.


        `blind_on_offer` says whether the rules have any blind bid. `next_round` says who may make one now.

        `forfeited` lists the sides that forfeited, whether by the `result` or by a ruling.'
      type: object
      properties:
        mode:
          $ref: '#/components/schemas/Mode'
          description: '`solo`: everyone keeps a score. `partners`: each seat plays with the one opposite.'
        seats:
          type: integer
          description: How many players sit at the table.
        first_dealer:
          type: integer
          description: The seat that deals round 1. The deal then moves on by one seat a round.
        rules:
          $ref: '#/components/schemas/Rules'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        status:
          $ref: '#/components/schemas/Status'
          description: How the game stands. In a `tie_break` it has reached an ending with first place shared, and plays on.
        winner:
          anyOf:
          - type: integer
          - type: 'null'
          description: The winning side's index. Null until the game has finished, or if no side is first alone.
        ended_by:
          anyOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
          description: What ended the game, or led to its tie-break. Null before that.
        last_round:
          anyOf:
          - type: integer
          - type: 'null'
          description: The round after which time was called. Null if it has not been.
        sides:
          type: array
          items:
            $ref: '#/components/schemas/GameSide'
          description: Each side's totals. Seat `i` belongs to side `i mod sides`.
        next_round:
          anyOf:
          - $ref: '#/components/schemas/NextRound'
          - type: 'null'
          description: The round to play now. Null if the game has finished or is void.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/ScoredRound'
          description: Every recorded round, in order.
        id:
          type: integer
        league_id:
          type: integer
        season_id:
          anyOf:
          - type: integer
          - type: 'null'
        tournament_id:
          description: The tournament of its match, if it has one.
          anyOf:
          - type: integer
          - type: 'null'
        match_id:
          anyOf:
          - type: integer
          - type: 'null'
        external_id:
          anyOf:
          - type: string
          - type: 'null'
          description: The sender's own key for it, if it was given one.
        ranked:
          type: boolean
          description: Whether it counts in standings, statistics and ratings.
        played_at:
          type: string
          description: When it was played. Unless that was given, it is when the game was stored.
          format: date-time
        finished_at:
          description: When the server learnt that it had ended. Null unless it is `finished`.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        updated_at:
          description: When it last changed. To follow changes, use `changed_after`.
          type: string
          format: date-time
        clock_ends_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: 'When the game''s clock runs out: the room''s, if that is on, or else its own. A person still calls
            time. Null if it has no clock, or the room''s is paused.'
        clock_paused_seconds_left:
          anyOf:
          - type: integer
          - type: 'null'
          description: What is left on the room's clock, while that is paused.
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
          description: Final scores, forfeits or a named winner, which end the game whatever its rounds say.
        forfeited:
          type: array
          items:
            type: integer
          description: The sides that forfeited, whether by the `result` or by a ruling.
        blind_on_offer:
          type: boolean
          description: Whether the rules have any blind bid. `next_round` says who may make one now.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - mode
      - seats
      - first_dealer
      - rules
      - status
      - winner
      - ended_by
      - last_round
      - sides
      - next_round
      - rounds
      - id
      - league_id
      - season_id
      - tournament_id
      - match_id
      - external_id
      - ranked
      - played_at
      - finished_at
      - updated_at
      - clock_ends_at
      - clock_paused_seconds_left
      - result
      - forfeited
      - blind_on_offer
      - version
    GameChanges:
      type: object
      properties:
        sides:
          type: array
          minItems: 0
          maxItems: 6
          items:
            $ref: '#/components/schemas/NewSide'
          description: Who played, in place of those stored. The number of sides can't change.
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        first_dealer:
          type: integer
          minimum: 0
          maximum: 5
          description: A seat.
        played_at:
          type: string
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
          description: By default, now.
        season_id:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 9007199254740991
          description: 'By default the league''s current season. Null: no season.'
        ranked:
          type: boolean
          description: False keeps a friendly out of standings, statistics and ratings.
        external_id:
          type:
          - string
          - 'null'
          description: The sender's own key, unique in the season.
          minLength: 1
          maxLength: 100
      additionalProperties: false
    GameList:
      title: GameList
      description: Part of a list of games.
      type: object
      properties:
        items:
          description: The games on this page.
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
        next_cursor:
          description: Pass it as `cursor` for the next page. Null on the last.
          anyOf:
          - type: string
          - type: 'null'
        next_after:
          description: 'On the last page of a list with `changed_after`: the `changed_after` to send next time.'
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - items
      - next_cursor
      - next_after
    GameSide:
      title: GameSide
      description: A side's totals, and who plays it. The players are in seat order only if `seats_known`.
      type: object
      properties:
        score:
          type: integer
          description: Its total, or the final score that the result gives it.
        bags:
          type: integer
          description: The bags that it holds now, after any penalties.
        place:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its place as things stand, from 1. Level sides share one. Null only when every side forfeited.
        sets:
          type: integer
          description: The rounds in which it was set. Under `failed_nil_is_set`, those with a failed nil count too.
        out:
          type: boolean
          description: Whether the limits on sets, a poor first round or a `forfeit` ruling have put it out.
        name:
          type: string
        team_id:
          anyOf:
          - type: integer
          - type: 'null'
        player_ids:
          type: array
          items:
            type: integer
          description: Who plays. They are in seat order only if `seats_known`.
        player_names:
          type: array
          items:
            type: string
          description: The names of those in `player_ids`, in the same order.
        seats_known:
          type: boolean
          description: Whether it is known which player sat in which seat.
      required:
      - score
      - bags
      - place
      - sets
      - out
      - name
      - team_id
      - player_ids
      - player_names
      - seats_known
    GameSummary:
      title: GameSummary
      description: A game in a list. It has its rules and rounds only if `include` asks for them.
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        season_id:
          anyOf:
          - type: integer
          - type: 'null'
        tournament_id:
          description: The tournament of its match, if it has one.
          anyOf:
          - type: integer
          - type: 'null'
        match_id:
          anyOf:
          - type: integer
          - type: 'null'
        external_id:
          anyOf:
          - type: string
          - type: 'null'
          description: The sender's own key for it, if it was given one.
        ranked:
          type: boolean
          description: Whether it counts in standings, statistics and ratings.
        played_at:
          type: string
          description: When it was played. Unless that was given, it is when the game was stored.
          format: date-time
        finished_at:
          description: When the server learnt that it had ended. Null unless it is `finished`.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        updated_at:
          description: When it last changed. To follow changes, use `changed_after`.
          type: string
          format: date-time
        clock_ends_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: 'When the game''s clock runs out: the room''s, if that is on, or else its own. A person still calls
            time. Null if it has no clock, or the room''s is paused.'
        clock_paused_seconds_left:
          anyOf:
          - type: integer
          - type: 'null'
          description: What is left on the room's clock, while that is paused.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
        mode:
          $ref: '#/components/schemas/Mode'
          description: '`solo`: everyone keeps a score. `partners`: each seat plays with the one opposite.'
        status:
          $ref: '#/components/schemas/Status'
          description: How the game stands. In a `tie_break` it has reached an ending with first place shared, and plays on.
        winner:
          anyOf:
          - type: integer
          - type: 'null'
          description: The winning side's index. Null until the game has finished, or if no side is first alone.
        ended_by:
          anyOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
          description: What ended the game, or led to its tie-break. Null before that.
        last_round:
          anyOf:
          - type: integer
          - type: 'null'
          description: The round after which time was called. Null if it has not been.
        result:
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
          description: Final scores, forfeits or a named winner, which end the game whatever its rounds say.
        forfeited:
          type: array
          items:
            type: integer
          description: The sides that forfeited, whether by the `result` or by a ruling.
        rounds_played:
          type: integer
          description: How many of its rounds count.
        sides:
          type: array
          items:
            $ref: '#/components/schemas/GameSide'
          description: Each side's totals. Seat `i` belongs to side `i mod sides`.
        seats:
          description: How many players sit at the table.
          type: integer
        first_dealer:
          description: The seat that dealt the first round.
          type: integer
        rules:
          description: Null without `include=rules`.
          anyOf:
          - $ref: '#/components/schemas/Rules'
          - type: 'null'
        rounds:
          description: Null without `include=rounds`.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/ScoredRound'
          - type: 'null'
        next_round:
          description: The round to play now. Null without `include=rounds`.
          anyOf:
          - $ref: '#/components/schemas/NextRound'
          - type: 'null'
      required:
      - id
      - league_id
      - season_id
      - tournament_id
      - match_id
      - external_id
      - ranked
      - played_at
      - finished_at
      - updated_at
      - clock_ends_at
      - clock_paused_seconds_left
      - version
      - mode
      - status
      - winner
      - ended_by
      - last_round
      - result
      - forfeited
      - rounds_played
      - sides
      - seats
      - first_dealer
      - rules
      - rounds
      - next_round
    Grid:
      title: Grid
      description: 'A file''s first 40 filled rows, out of `row_count`. `columns` are their letters.


        A workbook has `tabs`, and `tab` is the one shown. Text has the `encoding` and the `separator` that it was read

        with, and `encodings` are those that can be given. `mapping` is the one remembered for the header, or else the

        only one that the titles fit, if there is one.'
      type: object
      properties:
        tabs:
          type: array
          items:
            type: string
          description: The names of a workbook's tabs. Empty for a text file.
        tab:
          anyOf:
          - type: string
          - type: 'null'
          description: The tab that is shown. Null for a text file.
        encoding:
          anyOf:
          - type: string
          - type: 'null'
          description: The encoding that a text file was read with. Null for a workbook.
        encodings:
          type: array
          items:
            type: string
          description: The encodings that can be asked for.
        separator:
          anyOf:
          - type: string
          - type: 'null'
          description: The name of the separator that a text file was read with, such as `comma`. Null for a workbook.
        row_count:
          type: integer
          description: How many filled rows the sheet has.
        columns:
          type: array
          items:
            type: string
          description: The columns' letters.
        rows:
          type: array
          items:
            $ref: '#/components/schemas/GridRow'
          description: The first 40 filled rows.
        layouts:
          type: array
          items:
            $ref: '#/components/schemas/LayoutChoice'
          description: The layouts that a mapping for this kind of import can have.
        mapping:
          anyOf:
          - $ref: '#/components/schemas/SheetMapping'
          - type: 'null'
          description: The mapping remembered for this header, or else the only one that the titles fit. Null if there is
            neither.
      required:
      - tabs
      - tab
      - encoding
      - encodings
      - separator
      - row_count
      - columns
      - rows
      - layouts
      - mapping
    GridRow:
      title: GridRow
      description: '`number` is as a spreadsheet shows it. It has a cell for each column, cut short if it is long.'
      type: object
      properties:
        number:
          type: integer
          description: The row's number, as a spreadsheet shows it.
        cells:
          type: array
          items:
            type: string
          description: Its text in each column, cut short if it is long.
      required:
      - number
      - cells
    HeldRound:
      title: HeldRound
      description: A round that came after time was called, by seat. It is no part of its game until it is `counted`.
      type: object
      properties:
        id:
          type: integer
        game_id:
          type: integer
        number:
          type: integer
          description: The round's number, from 1.
        bids:
          anyOf:
          - type: array
            items:
              anyOf:
              - type: integer
              - type: 'null'
          - type: 'null'
          description: One a seat. A team's one bid is on its first seat, with null on its second. Null if there are no bids.
        tricks:
          type: array
          items:
            anyOf:
            - type: integer
            - type: 'null'
          description: The tricks taken, one a seat. A team's one figure is on its first seat, with null on its second.
        blind:
          anyOf:
          - type: array
            items:
              anyOf:
              - type: boolean
              - type: 'null'
          - type: 'null'
          description: Whether each bid in `bids` is blind.
        rulings:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
          description: The referee's decisions in this round.
        status:
          $ref: '#/components/schemas/HeldStatus'
          description: Whether it still waits for an organizer, or what was decided.
        created_at:
          type: string
          description: When it was created.
          format: date-time
      required:
      - id
      - game_id
      - number
      - bids
      - tricks
      - blind
      - rulings
      - status
      - created_at
    HeldRoundPage:
      title: HeldRoundPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/HeldRound'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    HeldStatus:
      title: HeldStatus
      enum:
      - counted
      - dismissed
      - waiting
      type: string
    HostedLeague:
      title: HostedLeague
      description: A league as the server's admin sees it.
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        public:
          description: Whether anyone who has its address may read it.
          type: boolean
        signed_up:
          description: Whether it was made under open sign-up, and not by the admin.
          type: boolean
        listed:
          description: Whether the home page and the tokenless list show it, while it is public.
          type: boolean
        capped:
          description: Whether the server's caps apply to it.
          type: boolean
        sizes:
          description: How many it holds of each thing that can be capped.
          type: object
          additionalProperties:
            type: integer
        caps:
          description: The most that it may hold of each. One that is absent has no cap.
          type: object
          additionalProperties:
            type: integer
        created_at:
          type: string
          description: When it was created.
          format: date-time
        last_activity_at:
          description: When it last changed. Reads, restores from a backup and changes to its hosting don't count.
          type: string
          format: date-time
      required:
      - id
      - name
      - public
      - signed_up
      - listed
      - capped
      - sizes
      - caps
      - created_at
      - last_activity_at
    HostedLeaguePage:
      title: HostedLeaguePage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/HostedLeague'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    HostingChanges:
      type: object
      properties:
        listed:
          type: boolean
          description: Whether the home page and the tokenless list show it, while it is public.
        capped:
          type: boolean
          description: Whether the server's caps apply to it.
      additionalProperties: false
    Import:
      title: Import
      description: An import that stored something. The counts are those of its report.
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        kind:
          $ref: '#/components/schemas/ImportKind'
          description: What the sheet lists.
        created_at:
          type: string
          description: When it was created.
          format: date-time
        added:
          type: integer
          description: How many of the sheet's players, teams, games, entries or fixtures are new.
        updated:
          type: integer
          description: How many were already stored, and are changed by the sheet.
        unchanged:
          type: integer
          description: How many were already stored just as the sheet has them.
        undone_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When the import was undone. Null if it has not been.
      required:
      - id
      - league_id
      - kind
      - created_at
      - added
      - updated
      - unchanged
      - undone_at
    ImportAction:
      title: ImportAction
      enum:
      - added
      - unchanged
      - updated
      type: string
    ImportKind:
      title: ImportKind
      enum:
      - entries
      - fixtures
      - players
      - results
      - rounds
      - teams
      type: string
    ImportPage:
      title: ImportPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Import'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    ImportReport:
      title: ImportReport
      description: 'What an import did, or with `dry_run` would do. The counts are of players, teams, games, entries or fixtures.


        `forfeits` and `double_forfeits` count the sheet''s games, new or not, and no game is in both. `notes` are sentences

        for the organizer, such as which rows were passed over. `preview` has at most 20 lines, changes first. `id` undoes

        the import. It is null if nothing was stored.'
      type: object
      properties:
        id:
          anyOf:
          - type: integer
          - type: 'null'
        kind:
          $ref: '#/components/schemas/ImportKind'
          description: What the sheet lists.
        dry_run:
          type: boolean
          description: Whether this only tells what would happen, with nothing stored.
        added:
          type: integer
          description: How many of the sheet's players, teams, games, entries or fixtures are new.
        updated:
          type: integer
          description: How many were already stored, and are changed by the sheet.
        unchanged:
          type: integer
          description: How many were already stored just as the sheet has them.
        forfeits:
          type: integer
          description: The sheet's games that were forfeited, new or not, apart from the `double_forfeits`.
        double_forfeits:
          type: integer
          description: The sheet's games that every side forfeited, new or not.
        also_added:
          $ref: '#/components/schemas/AlsoAdded'
          description: What else the league gains because the sheet names it.
        mapping:
          $ref: '#/components/schemas/SheetMapping'
          description: How the sheet was read.
        used_columns:
          type: array
          items:
            type: string
          description: The columns that were read, each by its title or else its letter.
        unused_columns:
          type: array
          items:
            type: string
          description: The columns that were not read, each by its title or else its letter.
        skipped_rows:
          type: integer
          description: How many rows were passed over.
        notes:
          type: array
          items:
            type: string
          description: Sentences for the organizer, such as which rows were passed over.
        preview:
          type: array
          items:
            $ref: '#/components/schemas/PreviewLine'
          description: At most 20 of the things that were read, changes first.
      required:
      - id
      - kind
      - dry_run
      - added
      - updated
      - unchanged
      - forfeits
      - double_forfeits
      - also_added
      - mapping
      - used_columns
      - unused_columns
      - skipped_rows
      - notes
      - preview
    IssuedToken:
      title: IssuedToken
      description: '`token` is the secret, and `url` a page''s address that carries it. Both are given once: a repeat has
        null.'
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        name:
          type: string
        role:
          $ref: '#/components/schemas/Role'
          description: A `viewer` reads its league, a `scorekeeper` also records games, and an `organizer` runs it.
        game_id:
          anyOf:
          - type: integer
          - type: 'null'
        match_id:
          anyOf:
          - type: integer
          - type: 'null'
        tournament_id:
          anyOf:
          - type: integer
          - type: 'null'
        table:
          anyOf:
          - type: integer
          - type: 'null'
          description: For a table's scoring link, that table's number in its tournament.
        entry_id:
          anyOf:
          - type: integer
          - type: 'null'
        league_card:
          type: boolean
          description: Whether it is one of the league's table cards, whose `tournament_id` is the one they are switched on
            for.
        expired:
          type: boolean
          description: Whether `expires_at` has passed.
        expires_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When it stops working. Null if no time is set.
        issued_by:
          anyOf:
          - type: integer
          - type: 'null'
          description: The id of the token that issued it. Null if it came from the admin or a sign-up.
        created_at:
          type: string
          description: When it was created.
          format: date-time
        revoked_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When it was revoked. Null if it has not been.
        last_used_at:
          description: When it was last used, to within about 10 minutes. Null if no use is recorded.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        token:
          anyOf:
          - type: string
          - type: 'null'
          description: 'The secret, for `Authorization: Bearer`. It is given once, so a repeat has null.'
        url:
          anyOf:
          - type: string
          - type: 'null'
          description: The address of a page that carries the secret. It is given once, so a repeat has null.
      required:
      - id
      - league_id
      - name
      - role
      - game_id
      - match_id
      - tournament_id
      - table
      - entry_id
      - league_card
      - expired
      - expires_at
      - issued_by
      - created_at
      - revoked_at
      - last_used_at
      - token
      - url
    IssuedTokenPage:
      title: IssuedTokenPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/IssuedToken'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    Layout:
      title: Layout
      description: What a row of a sheet stands for.
      enum:
      - column_per_name
      - lines
      - list
      - row_per_game
      - row_per_round
      - row_per_side
      - winner_first
      type: string
    LayoutChoice:
      title: LayoutChoice
      description: A layout that a mapping can have, with its roles.
      type: object
      properties:
        name:
          $ref: '#/components/schemas/Layout'
        label:
          type: string
          description: Its name, for people.
        roles:
          type: array
          items:
            $ref: '#/components/schemas/RoleChoice'
          description: The roles that a column can have in this layout.
      required:
      - name
      - label
      - roles
    League:
      title: League
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        public:
          type: boolean
          description: Whether anyone may read it without a token.
        rules:
          $ref: '#/components/schemas/Rules'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/TieBreak'
          description: What ranks the standings, in the order tried.
        place_points:
          type: array
          items:
            type: integer
          description: The standings points for each place, from first. Any further place is worth 0.
        time_zone:
          type: string
          description: The league's time zone, such as `America/Chicago`.
        created_at:
          type: string
          description: When it was created.
          format: date-time
        deleted_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When it was deleted, or null. The admin can restore it for 30 days.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - id
      - name
      - public
      - rules
      - tie_breaks
      - place_points
      - time_zone
      - created_at
      - deleted_at
      - version
    LeagueChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        public:
          type: boolean
          description: Whether anyone may read its games, standings and tournaments.
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        tie_breaks:
          type: array
          minItems: 1
          maxItems: 12
          description: What orders the standings, most important first.
          items:
            type: string
            enum:
            - points
            - win_rate
            - head_to_head
            - point_difference
            - points_for
            - wins
            - fewest_forfeits
            - average_place
            - points_per_game
            - head_to_head_difference
        place_points:
          type: array
          minItems: 1
          maxItems: 6
          description: Table points for first place, second, and so on.
          items:
            type: integer
            minimum: -1000
            maximum: 1000
        time_zone:
          type: string
          description: Such as America/Chicago. It says when a dated fixture's day begins. At first it is UTC.
          minLength: 1
          maxLength: 100
      additionalProperties: false
    LeagueMatch:
      title: LeagueMatch
      description: A match, with where it belongs. Its `version` is the match's own.
      type: object
      properties:
        id:
          type: integer
        tournament_id:
          type: integer
        stage_id:
          type: integer
        stage_round:
          type: integer
          description: The round of the stage, from 1.
        title:
          type: string
          description: Its stage round's name, for people.
        group:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its group, from 1. Null if the stage has no groups.
        bracket:
          anyOf:
          - $ref: '#/components/schemas/Bracket'
          - type: 'null'
          description: Its part of a knockout. Null in other formats.
        status:
          $ref: '#/components/schemas/MatchStatus'
          description: How far the match has got.
        sides:
          type: array
          items:
            $ref: '#/components/schemas/MatchSide'
          description: Who meets in it, and how each has done.
        winner:
          anyOf:
          - type: integer
          - type: 'null'
          description: The winning side's index. Null while there is none.
        table:
          anyOf:
          - type: integer
          - type: 'null'
          description: The number of its table, if it has one.
        called_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When it was first called to a table. Null while it has none.
        slip_code:
          anyOf:
          - type: string
          - type: 'null'
          description: The code on its score slip, which changes with its sides and grants nothing. Null until they are known.
        scheduled_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When it is to be played, if a time is set.
        games:
          type: integer
          description: The match is the best of this many games or, with `total_points`, their sum.
        total_points:
          type: boolean
          description: Whether the games' scores are summed to decide it.
        game_ids:
          type: array
          items:
            type: integer
          description: Its games that are not void.
        next_game_number:
          anyOf:
          - type: integer
          - type: 'null'
          description: The number of the game that may be started now. Null if none may.
        walkover:
          type: boolean
          description: Whether it is over only because a side has left.
        awaiting_sign_off:
          type: boolean
          description: Whether its result came from a table, and waits for a losing side or an organizer to agree to it.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
        tournament_name:
          description: Its tournament's name.
          type: string
        venue:
          description: Where its tournament is held.
          anyOf:
          - type: string
          - type: 'null'
        time_zone:
          description: The zone of its stage's schedule, or else the league's.
          type: string
        time_limit_minutes:
          description: The clock of each of its games, if they have one.
          anyOf:
          - type: integer
          - type: 'null'
        on_schedule:
          description: Whether it is at the time that its stage's `schedule` gives it.
          type: boolean
      required:
      - id
      - tournament_id
      - stage_id
      - stage_round
      - title
      - group
      - bracket
      - status
      - sides
      - winner
      - table
      - called_at
      - slip_code
      - scheduled_at
      - games
      - total_points
      - game_ids
      - next_game_number
      - walkover
      - awaiting_sign_off
      - version
      - tournament_name
      - venue
      - time_zone
      - time_limit_minutes
      - on_schedule
    LeagueMatchPage:
      title: LeagueMatchPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/LeagueMatch'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    LeaguePage:
      title: LeaguePage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/League'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    LegalCards:
      title: LegalCards
      type: object
      properties:
        cards:
          type: array
          items:
            type: string
          description: The cards of the hand that may be played.
      required:
      - cards
    LegalCardsRequest:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        hand:
          type: array
          minItems: 1
          maxItems: 26
          description: The cards that the player holds.
          items:
            type: string
            maxLength: 20
        trick:
          type: array
          minItems: 0
          maxItems: 5
          description: The cards played to this trick so far. None, for the leader.
          items:
            type: string
            maxLength: 20
        spades_broken:
          type: boolean
          description: Whether a spade has been played, or may be led at any time.
      required:
      - hand
      additionalProperties: false
    Line:
      title: Line
      description: 'Points and their reason. Only a ruling''s line has a `note`: the referee''s words.'
      type: object
      properties:
        reason:
          $ref: '#/components/schemas/Reason'
          description: What the points are for.
        points:
          type: integer
          description: The points gained, or if negative lost.
        note:
          anyOf:
          - type: string
          - type: 'null'
          description: The referee's words. Only a ruling's line has them.
      required:
      - reason
      - points
    Lineup:
      type: object
      properties:
        player_ids:
          type: array
          minItems: 0
          maxItems: 2
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
          description: Its players.
        player_names:
          type: array
          minItems: 0
          maxItems: 2
          description: In place of `player_ids`. Each is found by a current or former name, or added to the league.
          items:
            type: string
            minLength: 1
            maxLength: 100
        player_external_ids:
          type: array
          minItems: 0
          maxItems: 2
          description: 'In place of `player_ids`: the `external_id` that each was given.'
          items:
            type: string
            minLength: 1
            maxLength: 100
      additionalProperties: false
    LoggedClock:
      title: LoggedClock
      description: The room's clock.
      type: object
      properties:
        ends_at:
          description: When it runs out. Null while it is paused.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        extra_minutes:
          description: The extra time in all.
          type: integer
        minutes:
          description: The length that it was started with.
          type: integer
        paused_seconds_left:
          description: What is left, while it is paused.
          anyOf:
          - type: integer
          - type: 'null'
        started_at:
          description: When it was started.
          type: string
          format: date-time
      required:
      - ends_at
      - extra_minutes
      - minutes
      - paused_seconds_left
      - started_at
    LoggedEntry:
      title: LoggedEntry
      description: A team that a draw made.
      type: object
      properties:
        checked_in:
          description: Whether both of its players had checked in.
          type: boolean
        team_id:
          type: integer
      required: []
    LoggedResult:
      title: LoggedResult
      description: An ending that did not come from the rounds.
      type: object
      properties:
        final_scores:
          description: One for each side.
          anyOf:
          - type: array
            items:
              anyOf:
              - type: integer
              - type: 'null'
          - type: 'null'
        forfeited:
          description: The sides that forfeited.
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        winner:
          description: The side that was declared the winner.
          anyOf:
          - type: integer
          - type: 'null'
      required: []
    LoggedRound:
      title: LoggedRound
      description: A round as it was entered. Each list has one item a seat.
      type: object
      properties:
        bids:
          description: Each seat's bid.
          anyOf:
          - type: array
            items:
              anyOf:
              - type: integer
              - type: 'null'
          - type: 'null'
        blind:
          description: Whether each seat bid blind.
          anyOf:
          - type: array
            items:
              anyOf:
              - type: boolean
              - type: 'null'
          - type: 'null'
        plays:
          description: The cards, in the order played.
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
        rulings:
          description: The referee's decisions.
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
        tricks:
          description: The tricks that each seat took.
          anyOf:
          - type: array
            items:
              anyOf:
              - type: integer
              - type: 'null'
          - type: 'null'
      required: []
    LoggedSide:
      title: LoggedSide
      description: Who played a side of a game.
      type: object
      properties:
        player_ids:
          description: The side's players.
          type: array
          items:
            type: integer
        seats_known:
          description: Whether the players are in seat order.
          type: boolean
        team_id:
          anyOf:
          - type: integer
          - type: 'null'
      required: []
    Match:
      title: Match
      description: '`winner` is a side''s index. A `walkover` is over only because a side has left. `title` names its stage
        round.


        A side that `advances` has won its way to a later match of the same knockout.

        It is the best of `games` games or, with `total_points`, their sum. `next_game_number` may be started now.'
      type: object
      properties:
        id:
          type: integer
        tournament_id:
          type: integer
        stage_id:
          type: integer
        stage_round:
          type: integer
          description: The round of the stage, from 1.
        title:
          type: string
          description: Its stage round's name, for people.
        group:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its group, from 1. Null if the stage has no groups.
        bracket:
          anyOf:
          - $ref: '#/components/schemas/Bracket'
          - type: 'null'
          description: Its part of a knockout. Null in other formats.
        status:
          $ref: '#/components/schemas/MatchStatus'
          description: How far the match has got.
        sides:
          type: array
          items:
            $ref: '#/components/schemas/MatchSide'
          description: Who meets in it, and how each has done.
        winner:
          anyOf:
          - type: integer
          - type: 'null'
          description: The winning side's index. Null while there is none.
        table:
          anyOf:
          - type: integer
          - type: 'null'
          description: The number of its table, if it has one.
        called_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When it was first called to a table. Null while it has none.
        slip_code:
          anyOf:
          - type: string
          - type: 'null'
          description: The code on its score slip, which changes with its sides and grants nothing. Null until they are known.
        scheduled_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When it is to be played, if a time is set.
        games:
          type: integer
          description: The match is the best of this many games or, with `total_points`, their sum.
        total_points:
          type: boolean
          description: Whether the games' scores are summed to decide it.
        game_ids:
          type: array
          items:
            type: integer
          description: Its games that are not void.
        next_game_number:
          anyOf:
          - type: integer
          - type: 'null'
          description: The number of the game that may be started now. Null if none may.
        walkover:
          type: boolean
          description: Whether it is over only because a side has left.
        awaiting_sign_off:
          type: boolean
          description: Whether its result came from a table, and waits for a losing side or an organizer to agree to it.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - id
      - tournament_id
      - stage_id
      - stage_round
      - title
      - group
      - bracket
      - status
      - sides
      - winner
      - table
      - called_at
      - slip_code
      - scheduled_at
      - games
      - total_points
      - game_ids
      - next_game_number
      - walkover
      - awaiting_sign_off
      - version
    MatchChanges:
      type: object
      properties:
        table:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1024
          description: Null sends it back to wait for the next free table.
        scheduled_at:
          type:
          - string
          - 'null'
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
          description: When it is to be played, if a time is set.
      additionalProperties: false
    MatchForfeit:
      type: object
      properties:
        forfeited:
          type: array
          minItems: 1
          maxItems: 4
          description: The sides of the match that forfeit it.
          items:
            type: integer
            minimum: 0
            maximum: 5
            description: A side's index.
      required:
      - forfeited
      additionalProperties: false
    MatchPage:
      title: MatchPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    MatchSide:
      title: MatchSide
      description: '`entry_ids` is empty until `source` supplies it, or if nobody will. An `absent` side has left the tournament.


        `score` is summed over the match''s games. In a best-of, `games_won` decides it.'
      type: object
      properties:
        entry_ids:
          type: array
          items:
            type: integer
          description: The entries that make up the side. Empty until `source` supplies them, or if nobody will.
        formed_from:
          type: array
          items:
            type: integer
          description: For a team that a stage formed, its two players' own entries. Otherwise it is empty.
        name:
          anyOf:
          - type: string
          - type: 'null'
        source:
          anyOf:
          - $ref: '#/components/schemas/Source'
          - type: 'null'
          description: The earlier match that supplies this side, if one does.
        place:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its place in the match, from 1. Null while it has none.
        score:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its scores, summed over the match's games. Null while the match has no result with scores.
        games_won:
          type: integer
          description: How many of the match's games it has won.
        forfeited:
          type: boolean
          description: Whether it forfeited the match.
        absent:
          type: boolean
          description: Whether it has left the tournament.
        advances:
          type: boolean
          description: Whether it has won its way to a later match of the same knockout.
        may_sign_off:
          type: boolean
          description: Whether the result awaits sign-off, and this side has lost, so that its own link can give it.
        bought_back:
          description: Whether a buy-back took this place in a knockout.
          type: boolean
      required:
      - entry_ids
      - formed_from
      - name
      - source
      - place
      - score
      - games_won
      - forfeited
      - absent
      - advances
      - may_sign_off
      - bought_back
    MatchStatus:
      title: MatchStatus
      enum:
      - bye
      - finished
      - in_progress
      - ready
      - waiting
      type: string
    Matchmaking:
      title: Matchmaking
      description: Matches are `drawn` at the start, `paired` a stage round at a time, or `arranged` by people.
      enum:
      - arranged
      - drawn
      - paired
      type: string
    Merge:
      type: object
      properties:
        duplicate_id:
          type: integer
          minimum: 1
          maximum: 9007199254740991
          description: The one that goes. Its games, entries and points pass to the one in the path.
      required:
      - duplicate_id
      additionalProperties: false
    Mode:
      title: Mode
      description: '`solo`: everyone keeps a score. `partners`: each seat plays with the one opposite.'
      enum:
      - partners
      - solo
      type: string
    NameCandidate:
      title: NameCandidate
      description: '`id` is null for a name that is itself only in the sheet.'
      type: object
      properties:
        id:
          anyOf:
          - type: integer
          - type: 'null'
        name:
          type: string
      required:
      - id
      - name
    NewAdjustment:
      type: object
      properties:
        points:
          type: integer
          minimum: -10000
          maximum: 10000
          description: Signed table points.
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: Why, in the organizer's words.
        player_id:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        team_id:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        season_id:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 9007199254740991
          description: 'By default the league''s current season. Null: no season.'
      required:
      - points
      - reason
      additionalProperties: false
    NewCopy:
      type: object
      properties:
        name:
          type: string
          description: By default the same name, with a number such as that of "Week 3" counted on.
          minLength: 1
          maxLength: 100
        season_id:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 9007199254740991
          description: 'By default the league''s current season. Null: no season.'
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
          description: When the copy starts. By default it has no date.
        check_in:
          type: boolean
          description: Whether the copy's entries must check in. By default, as in the original.
      additionalProperties: false
    NewDivision:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        team_ids:
          type: array
          minItems: 0
          maxItems: 5000
          description: All of its teams. They leave the season's other divisions.
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
        player_ids:
          type: array
          minItems: 0
          maxItems: 5000
          description: All of its players, besides those of its teams.
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
        season_id:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 9007199254740991
          description: 'By default the league''s current season. Null: no season.'
      required:
      - name
      additionalProperties: false
    NewEntries:
      type: object
      properties:
        entries:
          type: array
          minItems: 1
          maxItems: 2048
          description: Seeded in this order.
          items:
            $ref: '#/components/schemas/NewEntry'
        from_standings:
          $ref: '#/components/schemas/TopOfStandings'
          description: Enter the top of the league's standings, or of a season's points.
      additionalProperties: false
    NewEntry:
      type: object
      properties:
        team_id:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        player_id:
          type: integer
          minimum: 1
          maximum: 9007199254740991
        team_name:
          type: string
          minLength: 1
          maxLength: 100
        player_name:
          type: string
          minLength: 1
          maxLength: 100
        checked_in:
          type: boolean
          description: Whether it has been marked as present.
      additionalProperties: false
    NewGame:
      type: object
      properties:
        sides:
          type: array
          minItems: 0
          maxItems: 6
          description: 2 to 6 in a solo game, and 2 or 3 pairs with partners.
          items:
            $ref: '#/components/schemas/NewSide'
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        first_dealer:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 5
          description: A seat. By default the last, so that seat 0 opens.
        played_at:
          type: string
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
          description: By default, now.
        season_id:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 9007199254740991
          description: 'By default the league''s current season. Null: no season.'
        ranked:
          type: boolean
          description: False keeps a friendly out of standings, statistics and ratings.
        external_id:
          type:
          - string
          - 'null'
          description: The sender's own key, unique in the season.
          minLength: 1
          maxLength: 100
        mode:
          type: string
          enum:
          - solo
          - partners
          description: '`solo`: everyone keeps a score. `partners`: each seat plays with the one opposite.'
        rounds:
          type: array
          minItems: 0
          maxItems: 200
          description: The rounds played so far, in order.
          items:
            $ref: '#/components/schemas/Round'
        result:
          $ref: '#/components/schemas/NewResult'
          description: Final scores, forfeits or a named winner, which end the game whatever its rounds say.
      required:
      - mode
      - sides
      additionalProperties: false
    NewLeague:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        public:
          type: boolean
          description: Whether anyone may read its games, standings and tournaments.
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        tie_breaks:
          type: array
          minItems: 1
          maxItems: 12
          description: What orders the standings, most important first.
          items:
            type: string
            enum:
            - points
            - win_rate
            - head_to_head
            - point_difference
            - points_for
            - wins
            - fewest_forfeits
            - average_place
            - points_per_game
            - head_to_head_difference
        place_points:
          type: array
          minItems: 1
          maxItems: 6
          description: Table points for first place, second, and so on.
          items:
            type: integer
            minimum: -1000
            maximum: 1000
        time_zone:
          type: string
          description: Such as America/Chicago. It says when a dated fixture's day begins. At first it is UTC.
          minLength: 1
          maxLength: 100
      required:
      - name
      additionalProperties: false
    NewLink:
      type: object
      properties:
        name:
          type: string
          description: Whose it is, or what it is for.
          minLength: 1
          maxLength: 100
      additionalProperties: false
    NewMatch:
      type: object
      properties:
        entry_ids:
          type: array
          minItems: 0
          maxItems: 4
          description: One a side.
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
        stage_round:
          type: integer
          minimum: 1
          maximum: 10000
          description: The round of the stage, from 1.
        scheduled_at:
          type: string
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
          description: When it is to be played, if a time is set.
      required:
      - entry_ids
      additionalProperties: false
    NewMatchGame:
      type: object
      properties:
        number:
          type: integer
          minimum: 1
          maximum: 10000
          description: Which game of the match, from 1.
        result:
          $ref: '#/components/schemas/NewResult'
          description: Final scores, forfeits or a named winner, which end the game whatever its rounds say.
        first_dealer:
          type: integer
          minimum: 0
          maximum: 3
          description: A seat. By default the last.
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
      required:
      - number
      additionalProperties: false
    NewMatches:
      type: object
      properties:
        matches:
          type: array
          minItems: 1
          maxItems: 5000
          items:
            $ref: '#/components/schemas/NewMatch'
          description: The matches to add.
      required:
      - matches
      additionalProperties: false
    NewOrganizerCall:
      type: object
      properties:
        reason:
          type: string
          enum:
          - dispute
          - rules
          - missing_player
          - other
          description: What kind of help is wanted.
        note:
          type: string
          description: A few words for the organizer. Only the caller, scorekeepers and organizers see them.
          minLength: 1
          maxLength: 200
        match_id:
          type: integer
          minimum: 1
          maximum: 9007199254740991
          description: The match that it is about. By default, the one that the caller is playing.
        table:
          type: integer
          minimum: 1
          maximum: 1024
          description: Where the organizer is wanted. By default, the link's table, or that of the match.
      required:
      - reason
      additionalProperties: false
    NewPairings:
      type: object
      properties:
        stage_round:
          type: integer
          minimum: 1
          maximum: 10000
          description: The round of the stage, from 1.
      required:
      - stage_round
      additionalProperties: false
    NewPenalty:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        kind:
          type: string
          enum:
          - points
          - tricks
          - set
          - made
          - forfeit
          description: '`points` adds to a side''s round, and `tricks` to its count against its contract. `set` and `made`
            decide the contract. With `forfeit`, the side loses the game.'
        amount:
          type:
          - integer
          - 'null'
          minimum: -10000
          maximum: 10000
          description: The points or tricks gained, or if negative lost. The other kinds have none.
        handed_over:
          type: boolean
          description: In a game of two sides, the other gains what the offender loses, or for a `set` makes its contract.
      required:
      - kind
      - name
      additionalProperties: false
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          description: Unique in the league, ignoring case and outer spaces.
          minLength: 1
          maxLength: 100
        external_id:
          type:
          - string
          - 'null'
          description: The sender's own key, unique in the league. Null clears it, and any that came with a merge.
          minLength: 1
          maxLength: 100
      required:
      - name
      additionalProperties: false
    NewResult:
      type: object
      properties:
        final_scores:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 6
          description: One a side. A side that forfeited may have null.
          items:
            type:
            - integer
            - 'null'
            minimum: -1000000
            maximum: 1000000
        forfeited:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 6
          description: The sides that forfeited.
          items:
            type: integer
            minimum: 0
            maximum: 5
            description: A side's index.
        winner:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 5
          description: The side that won, whatever the scores say.
      additionalProperties: false
    NewRound:
      type: object
      properties:
        number:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The next round's number, from 1.
        bids:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 6
          description: Bids by seat. In a partners game, a list half as long gives one figure a team.
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 26
        tricks:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 6
          description: Tricks taken by seat. In a partners game, a list half as long gives one figure a team.
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 26
        blind:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 6
          description: Which bids were blind, in the same order.
          items:
            type:
            - boolean
            - 'null'
        rulings:
          type: array
          minItems: 0
          maxItems: 36
          items:
            $ref: '#/components/schemas/NewRuling'
          description: The referee's decisions in this round.
        penalties:
          type: array
          minItems: 0
          maxItems: 12
          description: Named penalties, which are stored as the rulings they stand for.
          items:
            $ref: '#/components/schemas/Charge'
        plays:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 60
          description: Every card in the order played, such as `AS` or `TD`.
          items:
            type: string
            maxLength: 20
        dealer:
          description: Ignored, so that a round can be sent back as it was read.
        trick_winners:
          description: Ignored, so that a round can be sent back as it was read.
        bidding:
          description: Ignored, so that a round can be sent back as it was read.
        tie_break:
          description: Ignored, so that a round can be sent back as it was read.
        counted:
          description: Ignored, so that a round can be sent back as it was read.
        sides:
          description: Ignored, so that a round can be sent back as it was read.
        seats_known:
          type: boolean
          description: The figures by seat follow each side's players in the order listed, so that a nil counts for its bidder.
      required:
      - number
      additionalProperties: false
    NewRuling:
      type: object
      properties:
        kind:
          type: string
          enum:
          - points
          - tricks
          - set
          - made
          - forfeit
          description: What it does to the side's round, contract or game.
        side:
          type: integer
          minimum: 0
          maximum: 5
          description: A side's index.
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: The referee's words, or the name of the penalty.
        amount:
          type:
          - integer
          - 'null'
          minimum: -10000
          maximum: 10000
          description: Signed. Only `points` and `tricks` have one.
      required:
      - kind
      - reason
      - side
      additionalProperties: false
    NewSchedule:
      type: object
      properties:
        first:
          type: string
          description: The first date and hour on the local clock, such as 2027-03-05T19:00.
          minLength: 1
          maxLength: 100
        every_days:
          type: integer
          minimum: 1
          maximum: 366
          description: The days from one date to the next. 7 unless given.
        skip:
          type: array
          minItems: 0
          maxItems: 400
          description: Local days on which nothing is played. The stage rounds go on at the next date.
          items:
            type: string
            format: date
        time_zone:
          type: string
          description: Such as America/Chicago. By default, the one that it had, or else the league's.
          minLength: 1
          maxLength: 100
      required:
      - first
      additionalProperties: false
    NewSeason:
      type: object
      properties:
        finish_points:
          type: array
          minItems: 0
          maxItems: 1024
          description: The season's points for first place on a night, second, and so on. By default none.
          items:
            type: integer
            minimum: 0
            maximum: 10000
        attendance_points:
          type: integer
          minimum: 0
          maximum: 10000
          description: The season's points for everyone who plays on a night. By default 0.
        best_nights:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: 'Only so many of each one''s best nights count. Null: all do.'
        name:
          type: string
          minLength: 1
          maxLength: 100
        current:
          type: boolean
          description: A new season becomes the current one unless this is false.
        adopt_games:
          type: boolean
          description: Take in the games, tournaments, adjustments and divisions that have no season.
      required:
      - name
      additionalProperties: false
    NewSide:
      type: object
      properties:
        player_ids:
          type: array
          minItems: 0
          maxItems: 2
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
          description: The side's players, in seat order.
        player_names:
          type: array
          minItems: 0
          maxItems: 2
          description: In place of `player_ids`. Each is found by a current or former name, or added to the league.
          items:
            type: string
            minLength: 1
            maxLength: 100
        player_external_ids:
          type: array
          minItems: 0
          maxItems: 2
          description: 'In place of `player_ids`: the `external_id` that each was given.'
          items:
            type: string
            minLength: 1
            maxLength: 100
        team_id:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 9007199254740991
        team_name:
          type: string
          description: In place of `team_id`. It is found by a current or former name, or added with no players.
          minLength: 1
          maxLength: 100
        team_external_id:
          type: string
          description: 'In place of `team_id`: the `external_id` that the team was given.'
          minLength: 1
          maxLength: 100
      additionalProperties: false
    NewSignUp:
      type: object
      properties:
        team_name:
          type:
          - string
          - 'null'
          description: By default "Team 1" or the like. It is not kept for a lone player.
          minLength: 1
          maxLength: 100
        player_names:
          type: array
          minItems: 0
          maxItems: 2
          description: Two for a team. One name is a lone player.
          items:
            type: string
            minLength: 1
            maxLength: 100
        contact:
          type:
          - string
          - 'null'
          description: How the organizer can reach them. Only organizers see it.
          minLength: 1
          maxLength: 200
      additionalProperties: false
    NewSpecialBid:
      type: object
      properties:
        min_bid:
          type: integer
          minimum: 0
          maximum: 26
          description: The lowest contract that this row covers.
        max_bid:
          type: integer
          minimum: 0
          maximum: 26
          description: The highest contract that this row covers.
        made:
          type: integer
          minimum: -10000
          maximum: 10000
          description: The points for making the contract.
        failed:
          type: integer
          minimum: -10000
          maximum: 10000
          description: The points for being set. A loss is negative.
        blind:
          type: boolean
          description: Whether the row is for blind contracts, and not for ordinary ones.
        per_trick:
          type: boolean
          description: Whether `made` and `failed` are multiplied by the contract.
      required:
      - failed
      - made
      - max_bid
      - min_bid
      additionalProperties: false
    NewStage:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        best_of:
          type: integer
          minimum: 1
          maximum: 15
          description: An odd number of games. A forfeit loses one game.
        total_points_games:
          type: integer
          minimum: 1
          maximum: 15
          description: Games whose scores are summed. A forfeit loses the match.
        time_limit_minutes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1440
          description: 'Each game shows when its clock runs out; a person calls time. Null: no clock.'
        format:
          type: string
          enum:
          - round_robin
          - swiss
          - single_elimination
          - double_elimination
          - mixer
          - open_play
          - fixtures
          description: How a stage's matches are made. `GET /v1/formats` describes each format.
        name:
          type: string
          minLength: 1
          maxLength: 100
        advance:
          type: integer
          minimum: 1
          maximum: 2048
          description: How many go on to the next stage, from each group. By default, everyone.
        tie_breaks:
          type: array
          minItems: 1
          maxItems: 12
          description: What orders the standings, most important first.
          items:
            type: string
            enum:
            - points
            - win_rate
            - head_to_head
            - point_difference
            - points_for
            - wins
            - fewest_forfeits
            - average_place
            - points_per_game
            - head_to_head_difference
            - buchholz
            - sonneborn_berger
        place_points:
          type: array
          minItems: 1
          maxItems: 6
          description: Table points for first place, second, and so on.
          items:
            type: integer
            minimum: -1000
            maximum: 1000
        groups:
          type: integer
          minimum: 1
          maximum: 2048
          description: For `round_robin`.
        legs:
          type: integer
          minimum: 1
          maximum: 64
          description: 'For `round_robin`: how often each pair meets.'
        stage_rounds:
          type: integer
          minimum: 1
          maximum: 10000
          description: For `swiss` and `mixer`. By default, what suits the field.
        third_place:
          type: boolean
          description: For `single_elimination` of teams.
        advance_per_table:
          type: integer
          minimum: 1
          maximum: 3
          description: For solo `single_elimination`. 2 unless given.
        tables_of_three:
          type: boolean
          description: 'For solo `swiss`, `mixer` and `single_elimination`: seat as many tables of 3 as can be.'
        remember_season:
          type: boolean
          description: 'For `mixer`: even out sit-outs, partners and opponents over the season. True unless given.'
        form_teams:
          type: string
          enum:
          - high_low
          - by_lot
          description: 'For a stage of teams after a partners mixer: how those who go on are paired.'
        final_reset:
          type: boolean
          description: For `double_elimination`. True unless given.
        final:
          $ref: '#/components/schemas/NewTerms'
          description: 'For a knockout: other terms for the final.'
        losers_bracket:
          $ref: '#/components/schemas/NewTerms'
          description: 'For `double_elimination`: other terms for the losers'' bracket.'
        schedule:
          anyOf:
          - $ref: '#/components/schemas/NewSchedule'
          - type: 'null'
          description: 'For `round_robin`: the dates of its stage rounds. Null if it has none.'
        by_stage_round:
          type: array
          minItems: 0
          maxItems: 16
          description: Terms for some stage rounds, which win over `losers_bracket`.
          items:
            $ref: '#/components/schemas/StageRoundTerms'
      required:
      - format
      additionalProperties: false
    NewStageAdjustment:
      type: object
      properties:
        points:
          type: integer
          minimum: -10000
          maximum: 10000
          description: Signed table points.
        reason:
          type: string
          minLength: 1
          maxLength: 500
          description: Why, in the organizer's words.
        entry_id:
          type: integer
          minimum: 1
          maximum: 9007199254740991
      required:
      - entry_id
      - points
      - reason
      additionalProperties: false
    NewTableCards:
      type: object
      properties:
        tables:
          type: array
          minItems: 1
          maxItems: 1024
          description: The tables to issue a card for.
          items:
            type: integer
            minimum: 1
            maximum: 1024
      required:
      - tables
      additionalProperties: false
    NewTeam:
      type: object
      properties:
        player_ids:
          type: array
          minItems: 0
          maxItems: 2
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
          description: Its players.
        player_names:
          type: array
          minItems: 0
          maxItems: 2
          description: In place of `player_ids`. Each is found by a current or former name, or added to the league.
          items:
            type: string
            minLength: 1
            maxLength: 100
        player_external_ids:
          type: array
          minItems: 0
          maxItems: 2
          description: 'In place of `player_ids`: the `external_id` that each was given.'
          items:
            type: string
            minLength: 1
            maxLength: 100
        name:
          type: string
          description: Unique in the league, ignoring case and outer spaces.
          minLength: 1
          maxLength: 100
        code:
          type:
          - string
          - 'null'
          description: A short name, such as a results sheet uses.
          minLength: 1
          maxLength: 100
        external_id:
          type:
          - string
          - 'null'
          description: The sender's own key, unique in the league. Null clears it, and any that came with a merge.
          minLength: 1
          maxLength: 100
      required:
      - name
      additionalProperties: false
    NewTerms:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        best_of:
          type: integer
          minimum: 1
          maximum: 15
          description: An odd number of games. A forfeit loses one game.
        total_points_games:
          type: integer
          minimum: 1
          maximum: 15
          description: Games whose scores are summed. A forfeit loses the match.
        time_limit_minutes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1440
          description: 'Each game shows when its clock runs out; a person calls time. Null: no clock.'
        no_clock:
          type: boolean
          description: True is the same as a null `time_limit_minutes`, and is how an answer shows that.
        outside_losers_bracket:
          type: boolean
          description: 'For a stage round: true keeps its terms from the losers'' round of that number.'
      additionalProperties: false
    NewToken:
      type: object
      properties:
        name:
          type: string
          description: Whose it is, or what it is for.
          minLength: 1
          maxLength: 100
        role:
          type: string
          enum:
          - organizer
          - scorekeeper
          - viewer
          - door
          - calendar
          description: A `viewer` reads its league, a `scorekeeper` also records games, and an `organizer` runs it.
        expires_at:
          type: string
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
          description: When it stops working. Unless given, it is when the token that issues it does, which may be never.
      required:
      - name
      - role
      additionalProperties: false
    NewTournament:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
          description: When the event begins. It starts nothing by itself.
        venue:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Where the event is held.
        description:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: What people should know before they come. It is plain text, and keeps its line breaks.
        announcement:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 500
          description: A message for the room, shown on the tournament's pages and the TV.
        sign_up:
          $ref: '#/components/schemas/SignUpChanges'
          description: Whether, and on what terms, people may enter themselves.
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        stages:
          type: array
          minItems: 1
          maxItems: 10
          items:
            $ref: '#/components/schemas/NewStage'
          description: Its stages, in the order played.
        tables:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1024
          description: How many numbered tables there are. Ready matches are sent to free ones.
        check_in:
          type: boolean
          description: If true, entries that have not checked in are withdrawn at the start.
        sign_off:
          type: boolean
          description: If true, a result from a table moves nobody on until a losing side or an organizer signs it off.
        max_buy_backs:
          type: integer
          minimum: 0
          maximum: 100
          description: How often each entry may buy back into the first stage. 0 unless given.
        ranked:
          type: boolean
          description: False keeps its games out of the league's standings and ratings.
        mode:
          type: string
          enum:
          - solo
          - partners
          description: '`solo`: everyone keeps a score. `partners`: each seat plays with the one opposite.'
        season_id:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 9007199254740991
          description: 'By default the league''s current season. Null: no season.'
      required:
      - mode
      - name
      - stages
      additionalProperties: false
    NewWebhook:
      type: object
      properties:
        url:
          type: string
          description: 'Where to post each change: a public http or https address, with no user name or password.'
          minLength: 1
          maxLength: 2000
        kinds:
          type: array
          minItems: 0
          maxItems: 82
          description: Only these kinds, such as `game.finished`, or all of a subject's, such as `game`. Empty stands for
            all.
          items:
            type: string
            enum:
            - adjustment
            - adjustment.created
            - adjustment.removed
            - division
            - division.changed
            - division.created
            - division.removed
            - entry
            - entry.bought_back
            - entry.buy_back_undone
            - entry.changed
            - entry.created
            - entry.removed
            - game
            - game.bids_placed
            - game.bids_withdrawn
            - game.changed
            - game.created
            - game.finished
            - game.held_round_counted
            - game.recounted
            - game.removed
            - game.reopened
            - game.restored
            - game.result_removed
            - game.result_set
            - game.round_corrected
            - game.round_recorded
            - game.round_taken_back
            - game.rounds_replaced
            - game.time_call_withdrawn
            - game.time_called
            - game.voided
            - league
            - league.changed
            - league.created
            - league.recounted
            - league.restored_from_backup
            - match
            - match.called
            - match.changed
            - match.created
            - match.removed
            - match.reseated
            - match.signed_off
            - player
            - player.changed
            - player.created
            - player.erased
            - player.merged
            - player.removed
            - player.renamed
            - season
            - season.changed
            - season.created
            - season.games_adopted
            - season.removed
            - stage
            - stage.changed
            - stage.clock_changed
            - stage.closed
            - stage.paired
            - stage.reopened
            - stage.reset
            - stage.started
            - stage.unpaired
            - stage_adjustment
            - stage_adjustment.created
            - stage_adjustment.removed
            - team
            - team.changed
            - team.created
            - team.merged
            - team.removed
            - team.renamed
            - tournament
            - tournament.changed
            - tournament.checked_in
            - tournament.created
            - tournament.finished
            - tournament.removed
            - tournament.teams_drawn
      required:
      - url
      additionalProperties: false
    NextRound:
      title: NextRound
      description: 'The round to play now. `tricks` is how many it has, and `bids` are any that have been posted.


        By side, `blind_allowed` says whether either kind of blind bid may be made. `short_lead` is the leader''s

        lead when the target is reached and only `win_by` keeps the game going, and is otherwise null.'
      type: object
      properties:
        number:
          type: integer
          description: The round's number, from 1.
        dealer:
          type: integer
          description: The seat that deals.
        first_bidder:
          type: integer
          description: The seat after the dealer. It bids first, and leads to the first trick.
        tie_break:
          type: boolean
          description: Whether it is an extra round, played because the game ended with first place shared.
        short_lead:
          anyOf:
          - type: integer
          - type: 'null'
          description: The leader's lead, when the target is reached and only `win_by` keeps the game going. Otherwise null.
        tricks:
          type: integer
          description: How many tricks the round has.
        takes_bids:
          type: boolean
          description: False for a first round that bids itself.
        blind_allowed:
          type: array
          items:
            type: boolean
          description: By side, whether it may make either kind of blind bid.
        blind_nil_allowed:
          type: array
          items:
            type: boolean
          description: By side, whether it may bid blind nil.
        blind_contract_allowed:
          type: array
          items:
            type: boolean
          description: By side, whether it may bid a blind contract from `special_bids`.
        bids:
          anyOf:
          - type: array
            items:
              anyOf:
              - type: integer
              - type: 'null'
          - type: 'null'
          description: One a seat. A team's one bid is on its first seat, with null on its second. Null if there are no bids.
        blind:
          anyOf:
          - type: array
            items:
              anyOf:
              - type: boolean
              - type: 'null'
          - type: 'null'
          description: Whether each bid in `bids` is blind.
      required:
      - number
      - dealer
      - first_bidder
      - tie_break
      - short_lead
      - tricks
      - takes_bids
      - blind_allowed
      - blind_nil_allowed
      - blind_contract_allowed
      - bids
      - blind
    NightPoints:
      title: NightPoints
      description: One night's points, for the finish and for attending. They are not in the total if it is `dropped`.
      type: object
      properties:
        tournament_id:
          type: integer
        place:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its final place on the night. Null if it was disqualified.
        points:
          type: integer
          description: The season's `finish_points` for that place, plus its `attendance_points`. The disqualified take neither.
        dropped:
          type: boolean
          description: Whether the night is outside its `best_nights`, and so not in its total.
      required:
      - tournament_id
      - place
      - points
      - dropped
    Opponent:
      title: Opponent
      description: '`wins` are games placed above this opponent, and `losses` below. A shared place is neither.'
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        played:
          type: integer
          description: The games played against this opponent.
        wins:
          type: integer
          description: Those placed above this opponent. A shared place is neither a win nor a loss.
        losses:
          type: integer
          description: Those placed below this opponent.
      required:
      - id
      - name
      - played
      - wins
      - losses
    OrganizerCall:
      title: OrganizerCall
      description: A request for the organizer. Only its caller, scorekeepers and organizers can read it.
      type: object
      properties:
        id:
          type: integer
        tournament_id:
          type: integer
        entry_id:
          anyOf:
          - type: integer
          - type: 'null'
        entry_name:
          anyOf:
          - type: string
          - type: 'null'
          description: The entry that called, or null if a table did.
        match_id:
          anyOf:
          - type: integer
          - type: 'null'
        table:
          anyOf:
          - type: integer
          - type: 'null'
          description: The table at which the organizer is wanted, if that is known.
        reason:
          $ref: '#/components/schemas/CallReason'
          description: What kind of help is wanted.
        note:
          anyOf:
          - type: string
          - type: 'null'
          description: What the caller typed.
        status:
          $ref: '#/components/schemas/CallStatus'
          description: '`open` until an organizer answers it, or the caller takes it back.'
        reply:
          anyOf:
          - type: string
          - type: 'null'
          description: What the organizer typed in answer.
        created_at:
          type: string
          description: When it was created.
          format: date-time
        closed_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When it was answered or taken back.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - id
      - tournament_id
      - entry_id
      - entry_name
      - match_id
      - table
      - reason
      - note
      - status
      - reply
      - created_at
      - closed_at
      - version
    OrganizerCallPage:
      title: OrganizerCallPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/OrganizerCall'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    Pairings:
      title: Pairings
      description: A stage round's matches. `rematches` counts the pairs in it who have met before, which is as few as can
        be.
      type: object
      properties:
        stage_round:
          type: integer
          description: The round of the stage, from 1.
        rematches:
          type: integer
          description: How many pairs in it have met before.
        items:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: The stage round's matches.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - stage_round
      - rematches
      - items
      - next_cursor
      - version
    Partner:
      title: Partner
      type: object
      properties:
        id:
          type: integer
        name:
          type: string
        played:
          type: integer
          description: The games played together.
        wins:
          type: integer
          description: Those that they won.
        losses:
          type: integer
          description: Those that they did not win.
      required:
      - id
      - name
      - played
      - wins
      - losses
    Penalty:
      title: Penalty
      description: A named ruling. With `handed_over`, the one other side gains the `amount`, or for a `set` makes its contract.
      type: object
      properties:
        name:
          type: string
          maxLength: 100
          minLength: 1
        kind:
          $ref: '#/components/schemas/RulingKind'
          description: '`points` adds to a side''s round, and `tricks` to its count against its contract. `set` and `made`
            decide the contract. With `forfeit`, the side loses the game.'
        amount:
          anyOf:
          - type: integer
            minimum: -10000
            maximum: 10000
          - type: 'null'
          description: The points or tricks gained, or if negative lost. The other kinds have none.
        handed_over:
          type: boolean
          description: In a game of two sides, the other gains what the offender loses, or for a `set` makes its contract.
      required:
      - name
      - kind
      - amount
      - handed_over
    Places:
      title: Places
      description: How full a tournament is.
      type: object
      properties:
        active:
          type: integer
          description: How many entries have a place.
        waiting:
          type: integer
          description: How many wait for one.
        places_left:
          anyOf:
          - type: integer
          - type: 'null'
          description: Null if the tournament has no `max_entries`.
      required:
      - active
      - waiting
      - places_left
    Placing:
      title: Placing
      description: '`id` is the entry''s. While the tournament runs, those still in a knockout share the top rank.


        Where a stage formed teams, the rows are still the players'', and partners both have their team''s rank.'
      type: object
      properties:
        rank:
          type: integer
          description: Its position, from 1.
        id:
          type: integer
        name:
          type: string
        status:
          $ref: '#/components/schemas/EntryStatus'
          description: Whether the entry is still taking part, or how it left.
        team_entry_id:
          anyOf:
          - type: integer
          - type: 'null'
          description: The entry of the team that a stage formed this player into, if one has.
        team_id:
          anyOf:
          - type: integer
          - type: 'null'
        team_name:
          anyOf:
          - type: string
          - type: 'null'
          description: The name of the team that a stage formed this player into, if one has.
      required:
      - rank
      - id
      - name
      - status
      - team_entry_id
      - team_id
      - team_name
    PlacingPage:
      title: PlacingPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Placing'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    Player:
      title: Player
      description: 'A `retired` player keeps their games and is credited with no new ones.


        They enter no tournament, and have a row only in tables where they played.'
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        name:
          type: string
        retired:
          type: boolean
          description: One who is retired keeps past games, enters no tournament, and has a row only in tables where they
            played.
        erased:
          type: boolean
          description: Whether the person's name has been erased. Their games stay.
        external_id:
          description: The key that an app gave it, unique in the league.
          anyOf:
          - type: string
          - type: 'null'
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - id
      - league_id
      - name
      - retired
      - erased
      - external_id
      - version
    PlayerChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        retired:
          type: boolean
          description: One who is retired keeps past games, enters no tournament, and has a row only in tables where they
            played.
        external_id:
          type:
          - string
          - 'null'
          description: The sender's own key, unique in the league. Null clears it, and any that came with a merge.
          minLength: 1
          maxLength: 100
      additionalProperties: false
    PlayerPage:
      title: PlayerPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Player'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    PointsRow:
      title: PointsRow
      description: A player's or a team's points in a season. `nights` has those on which it played, in the order held.
      type: object
      properties:
        rank:
          type: integer
          description: Its position, from 1. Those who are level on points share one.
        id:
          type: integer
        name:
          type: string
        points:
          type: integer
          description: The sum of the points of its nights that are not dropped.
        nights:
          type: array
          items:
            $ref: '#/components/schemas/NightPoints'
          description: The nights on which it played, in the order held.
      required:
      - rank
      - id
      - name
      - points
      - nights
    Postponement:
      type: object
      properties:
        was_at:
          type: string
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
          description: The time that you are moving it from. If it is no longer there, nothing changes.
        scheduled_at:
          type: string
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
          description: Its new time. Nothing else moves.
        push_later:
          type: boolean
          description: It takes the schedule's next date, and each later stage round moves back by one date.
      required:
      - was_at
      additionalProperties: false
    Preset:
      title: Preset
      type: object
      properties:
        name:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
      required:
      - name
      - rules
    PresetPage:
      title: PresetPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    PreviewLine:
      title: PreviewLine
      description: A player, team, game, entry or fixture as it was read. `row` is where it starts, counting from 1.
      type: object
      properties:
        row:
          type: integer
          description: The sheet's row where it first appears, from 1.
        action:
          $ref: '#/components/schemas/ImportAction'
          description: What the import does with it.
        summary:
          type: string
          description: What was read from the sheet, in a line.
      required:
      - row
      - action
      - summary
    Problem:
      title: Problem
      description: 'What went wrong. `code` is stable, and the other fields hold the facts that go with it.


        Word it for people from those. `detail` says what to fix, in words for programmers.'
      type: object
      properties:
        allowed:
          description: Every figure that is allowed.
          type: array
          items:
            type: integer
        candidates:
          description: 'With `columns_unclear`: the readings that might be meant.'
          type: array
          items:
            $ref: '#/components/schemas/CandidateMapping'
        cap:
          description: 'With `league_full`: what there would be too many of, such as `players`.'
          type: string
        cause:
          description: Which case it is, for a code that lists several. More may be added.
          type: string
        code:
          type: string
          description: 'More may be added. So far:


            - `all_forfeited`: Every side forfeits, and there are final scores or it is by rulings. (422)

            - `already_entered`: The first of `names` is entered already, or would play for both of the other two. (409)

            - `already_started`: Play has gone too far for this; `cause` is tournament_started, entry_drawn, stage_started,
            stage_drawn, stage_closed, stage_round_begun, matches_in_play or next_stage_started. (409)

            - `ambiguous_dates`: The sheet''s dates can be read with the day or the month first. (422)

            - `ambiguous_result`: A result has no final scores, forfeit or winner. (422)

            - `backup_failed`: The server can''t write the backup''s temporary file. (503)

            - `bad_cursor`: The cursor is not one that this list gave. (422)

            - `bad_idempotency_key`: The Idempotency-Key is empty, too long or not printable ASCII. (422)

            - `bad_mapping`: The mapping lacks a role, repeats one, or doesn''t fit the sheet. (422)

            - `bad_notation`: A round is not written as bid/tricks for each seat. (422)

            - `bad_request`: The request is not valid HTTP, or broke off. (400)

            - `bad_rows`: Rows of the sheet can''t be read; `errors` names each. (422)

            - `bad_ruling`: A ruling''s amount is missing or beyond `most`, or is given for a kind that has none. (422)

            - `bad_schedule`: A schedule is past its limits; `cause` is too_long or skips. (422)

            - `bad_url`: It is not an http or https address in ASCII, or it has a user name or password. (422)

            - `best_of_needs_teams`: A solo match can''t be a best-of. (422)

            - `bids_missing`: A round has no bids. (422)

            - `blind_not_allowed`: The `side` may not bid blind; `cause` is no_blind_nil, no_blind_contract, or not_behind
            (by `given`, and not `least`). (422)

            - `blind_without_bid`: The `seat` is marked blind, but has no bid of its own. (422)

            - `body_too_large`: The body is over `most` bytes. (413)

            - `buy_back_refused`: A buy-back can''t be made or undone, or their limit lowered. `cause` says why. (409)

            - `call_closed`: The call has been answered or taken back already. (409)

            - `caller_needed`: A call by a scorekeeper or an organizer needs a `table` or a `match_id`. (422)

            - `cannot_wait`: Only a sign-up can wait, before the start, and only if it would not get its place back. (409)

            - `card_not_held`: The `seat` played a card that it doesn''t hold. (422)

            - `cards_off`: The league''s table cards are switched on for no tournament, or for one that has ended. (401)

            - `changed_meanwhile`: Something that the request relies on changed while it ran. (409)

            - `clock_running`: The room''s clock has time left, so it can''t be started afresh. (409)

            - `clock_stopped`: The room''s clock has not been started. (409)

            - `code_taken`: Another team has the code in `names`. (409)

            - `columns_unclear`: The sheet''s `columns` don''t fit just one reading; `candidates` are those that might. (422)

            - `content_too_large`: The request is larger than the server reads. (413)

            - `contract_not_allowed`: The `side` bid `given`, which is not among the `allowed` contracts. (422)

            - `contract_too_high`: The `side` bid `given`, and a round has `most` tricks. (422)

            - `contradictory_rules`: The `options` can''t be played together; `cause` is no_ending, not_below, above, needs_other,
            not_together, empty_range, no_contract, out_of_reach, no_gain, not_a_card, card_twice, too_few_cards, bad_amount,
            same_name or nothing_to_hand_over. (422)

            - `cut_too_large`: At most `most` entries can go on, and `given` are asked for. (422)

            - `database_unavailable`: The database is out of reach, busy or full. (503)

            - `earlier_round_missing`: The round `expected` has to be counted or entered first. (409)

            - `earlier_stage_unfinished`: The stage before this one has not finished. (409)

            - `empty_sheet`: The sheet is empty. (422)

            - `empty_side`: The `side` has neither a team nor players. (422)

            - `encoding_unclear`: The file''s text is in an encoding that has to be given. (422)

            - `entry_not_free`: The entry in `names` can''t play; `cause` is busy or left. (409)

            - `exact_bids_banned`: The bids total `given`, which is the number of tricks. (422)

            - `expiry_passed`: The token would have expired already. (422)

            - `external_id_taken`: Another game, player or team has this external id: `game_id`, `player_id` or `team_id`.
            (409)

            - `figure_out_of_range`: The `seat` needs a whole number from `least` to `most`. (422)

            - `file_in_form`: A file was sent in a form, and not as the body. (415)

            - `five_at_solo_tables`: Five players can''t be seated at solo tables. (422)

            - `format_needs_teams`: The `format` is not for solo play. (422)

            - `game_differs`: The match''s game has started already, without this result. (409)

            - `game_finished`: The game has finished. (409)

            - `game_gap`: The match''s next game is number `expected`. (409)

            - `game_has_scores`: The game has rounds or a result, so its start can''t be taken back. (409)

            - `game_in_progress`: The match has a game under way. (409)

            - `game_not_void`: Only a void game can be removed for good. (409)

            - `game_replaced`: The game''s match is gone, or has no place for it now. (409)

            - `game_void`: The game is void. (409)

            - `games_begun`: Games have begun in the `noun`: a match, a stage round or a stage. (409)

            - `group_too_large`: These entries need at least `least` groups. (422)

            - `history_lost`: The event log has gone back to a backup; go on from `resume_after`. (410)

            - `idempotency_key_reused`: The Idempotency-Key was used with another body. (422)

            - `imports_busy`: Too many imports are under way. (503)

            - `in_use`: The `noun` can''t be removed, since other records refer to it. (409)

            - `internal_error`: The server failed. (500)

            - `invalid_fields`: Fields or query keys are invalid, or the `options` can''t be given together; `errors` names
            each. (422)

            - `invalid_rules`: An option or preset is unknown, or out of range. (422)

            - `jokers_needed`: A round needs more cards than the deck has, so its card play can''t be checked. (422)

            - `knockout_not_closed`: A knockout can''t be closed early. (409)

            - `last_organizer`: No organizer would be left, or only ones that expire if `cause` is others_expire. (409)

            - `league_deleted`: The league that this Idempotency-Key created has been deleted. (409)

            - `league_full`: The league would pass its `cap`, which is `most`. The admin can lift its caps. (403)

            - `length_needed`: A file was sent with no Content-Length. (400)

            - `link_expired`: The table''s link has ended with its tournament. (401)

            - `lone_entrants`: Of the entries, `given` are lone players who need a team. (409)

            - `malformed_json`: The body is not JSON in UTF-8. (400)

            - `match_finished`: The match is decided. (409)

            - `match_not_ready`: The match is not ready to be played. (409)

            - `matches_are_drawn`: A stage of this `format` draws its own matches. (409)

            - `method_not_allowed`: The path doesn''t take this method. (405)

            - `minutes_needed`: The matches have no time limit for the room''s clock to start from. (422)

            - `mixer_among_team_stages`: A mixer follows a stage for teams, or is followed by one with no `form_teams`. (422)

            - `name_differs`: The name given to confirm is not the league''s. (422)

            - `name_taken`: Another `noun` has the name in `names`. (409)

            - `names_unclear`: The sheet''s names in `unclear_names` may or may not be those of their candidates. (422)

            - `nil_needs_seats`: With a nil, a team''s figures must be given by seat: the bids of `side`, or the tricks of
            `seat`. (422)

            - `no_final`: Only a knockout has a final. (422)

            - `no_losers_bracket`: Only double elimination has a losers'' bracket. (422)

            - `no_result_to_sign`: The match is not finished, so there is nothing to sign off. (409)

            - `no_stages`: A tournament has no stage. (422)

            - `no_such_penalty`: The rules have no penalty with the name in `names`. (422)

            - `no_such_round`: The round has not been recorded. (409)

            - `no_such_seat`: The first dealer is not a seat at this table. (422)

            - `no_such_side`: The game or match has no such side. (422)

            - `no_such_table`: The tournament has `most` numbered tables, and not `given`. (422)

            - `no_table_cards`: The league has no table cards to switch on. (409)

            - `no_teams`: Players play alone in this tournament. (409)

            - `no_teams_to_form`: `form_teams` was given where players don''t become teams. (422)

            - `not_a_link`: The text is too long for a QR code, or is not ASCII. (422)

            - `not_as_expected`: The field or the side is not what the request expects; `entries` are there now. (409)

            - `not_duplicates`: The two can''t be merged, since they share a `noun`: a game, a team or a tournament. (409)

            - `not_ended_on_time`: A round is held only for a game that has ended on a time call. (409)

            - `not_found`: The `noun` or the path is absent, or is not the caller''s to see. (404)

            - `not_founder`: Only the admin, or the token that the league was created with, may do this. (403)

            - `not_json`: The body''s content type is not JSON. (415)

            - `not_last_round`: Only the last round, `expected`, can be taken back. (409)

            - `not_of_a_match`: Only the start of a match''s game can be taken back. (409)

            - `not_postponed`: Nothing was moved; `cause` is moved, begun or off_schedule. (409)

            - `not_swappable`: The sides can''t be swapped; `cause` is other_stage_round, round_robin, shared_entry or unbeaten_first.
            (409, 422)

            - `not_swiss`: A stage of this `format` is not paired a stage round at a time. (409)

            - `not_the_loser`: Only a losing side''s own link, or an organizer, can sign off. (403)

            - `not_yours_to_rename`: The league has the name in `names` apart from this entry, so its link can''t change it.
            (403)

            - `odd_cut`: Teams can''t be formed from an odd number of players, which is `given`. (422)

            - `one_nil_needed`: The `side` has `given` nils, and must have exactly one. (422)

            - `option_not_for_format`: The option in `options` doesn''t apply to the `format`. (422)

            - `option_not_for_mode`: The option in `options` doesn''t apply to this mode. (422)

            - `option_out_of_range`: The option in `options` is under `least` or over `most`. (422)

            - `others_can_play`: A forfeit would end a solo game that three can still play. (409)

            - `outlives_issuer`: The token would expire later than the one that issues it. (422)

            - `outside_link`: A scoring link, or an entry''s link, doesn''t reach this. (403)

            - `partner_has_left`: A formed team can''t play while the players in `names` are out of the tournament. (409)

            - `player_bid_too_low`: The `seat`, or the `side` in its one bid, bid `given` and must bid at least `least`. (422)

            - `player_repeated`: The player in `names` is given twice. (422)

            - `players_enter_alone`: A team was entered where players enter alone. (422)

            - `range_not_satisfiable`: The Range asked for is outside the file. (416)

            - `rate_limited`: There have been too many writes; wait `retry_after` seconds. (429)

            - `renege`: The `seat` didn''t follow suit, and could have. (422)

            - `repeated_card`: A card appears twice. (422)

            - `repeats_unclear`: The sheet''s rows in `unclear_repeats` may or may not be recorded already. (422)

            - `results_missing`: Some matches of the stage round have no result. (409)

            - `results_unsigned`: Some results of the stage await sign-off. (409)

            - `retired`: The player or team in `names` has retired. (409)

            - `round_bids_itself`: Bids are given for a first round that bids itself. (422)

            - `round_counted`: The held round has been counted. (409)

            - `round_differs`: The round is recorded already, as `stored_round`. (409)

            - `round_gap`: The next round is number `expected`. (409)

            - `round_recorded`: The game has a round of that number already. (409)

            - `round_taken_back`: This very round has been taken back. (409)

            - `rows_differ`: Rows of the sheet differ from what is recorded. (409)

            - `same_player`: A player can''t be merged with themselves. (422)

            - `same_team`: A team can''t be merged with itself. (422)

            - `score_missing`: The `side` has no final score, and has not forfeited. (422)

            - `scores_needed`: A match on total points needs each game''s final scores. (422)

            - `season_closed`: The season in `names` is closed to new games. (409)

            - `set_by_tournament`: The tournament sets this game''s `options`. (409)

            - `shared_top_score`: The top score is shared, and no winner is named. (422)

            - `sheet_too_large`: The sheet has too many rows, columns or games. (413)

            - `sign_up_closed`: Sign-up is not open, its closing time has passed, or the tournament has started. (409)

            - `slip_mistyped`: The code is not that of any score slip. (422)

            - `slip_outdated`: The score slip is not for a match as it now stands; `cause` is no_match or other_sides. (409)

            - `spades_not_broken`: The `seat` led a spade too early. (422)

            - `stage_closed`: The stage is over. (409)

            - `stage_not_started`: The stage has not started. (409)

            - `stage_round_gap`: The next stage round is number `expected`. (409)

            - `table_bid_too_low`: The bids total `given`, and must reach `least`. (422)

            - `table_busy`: The `matches` would be taken off their tables in play. (409)

            - `team_repeated`: The team in `names` is on two sides. (422)

            - `teams_entered`: A mixer can''t be played while teams are entered. (409)

            - `teams_only`: Only a team can enter once the tournament has started. (422)

            - `tie_at_cut`: No rule separates the entries in `names` at the cut. (409)

            - `token_expired`: The token is past its `expires_at`. (401)

            - `token_needed`: This needs a token, and none was sent. (401)

            - `too_few_entries`: The stage would have `given` entries, and its `format` needs `least`. (422)

            - `too_late_to_enter`: The first stage takes no late entries, or is over. (409)

            - `too_many_calls`: The caller has made the `most` calls that it may in an hour. (409)

            - `too_many_entries`: There can be at most `most` entries. (422)

            - `too_many_groups`: These entries can fill at most `most` groups. (422)

            - `too_many_held`: The game has as many rounds waiting for the organizer as it may. (409)

            - `too_many_matches`: A stage takes at most `most` matches. (422)

            - `too_many_rounds`: A game has at most `most` rounds. (422)

            - `too_many_stage_rounds`: Everyone has met after `most` stage rounds. (422)

            - `too_many_webhooks`: The league has the `most` webhooks that it may. (409)

            - `tournament_finished`: The tournament has finished. (409)

            - `tricks_disagree`: The tricks are not those that the cards played give. (422)

            - `tricks_missing`: A round has neither tricks nor plays. (422)

            - `two_lengths`: A match is given both as a best-of and on total points. (422)

            - `undo_blocked`: Later work depends on the import. `errors` say what. (409)

            - `unknown_card`: A card is not in the deck. (422)

            - `unknown_division`: The season has no division with the name in `names`. (422)

            - `unknown_entries`: The sheet names entries that the tournament doesn''t have. (422)

            - `unknown_mode`: The mode is neither solo nor partners. (422)

            - `unknown_names`: The sheet names players, teams or seasons that the league doesn''t have. (422)

            - `unknown_reference`: A field gives the id of a `noun` that is not there. (422)

            - `unknown_sheet`: The workbook has no such sheet. (422)

            - `unknown_token`: The token is unknown, or has been revoked. (401)

            - `unreadable_file`: The file is neither CSV nor a plain xlsx workbook. (400)

            - `url_not_public`: The address is not public, and the host has not allowed private ones. (422)

            - `version_differs`: It has changed since the version in If-Match. (412)

            - `version_needed`: This change needs If-Match. (428)

            - `waiting_list_full`: The tournament has no place left, and its waiting list is as long as it may be. (409)

            - `winner_forfeited`: The named winner, `side`, has forfeited. (422)

            - `would_void_matches`: This changes who moved on, and the later `matches` have been called or begun. (409)

            - `wrong_card_count`: The plays are not a whole round''s cards. (422)

            - `wrong_last_round`: Time can be called only after a round from `least` to `most`. (409)

            - `wrong_length`: A list has `given` items, and needs `expected`. (422)

            - `wrong_player_count`: A side has `given` players, and needs `expected`. (422)

            - `wrong_role`: This needs the `role`, or a higher one. (403)

            - `wrong_round_number`: A round''s number doesn''t match its place. (422)

            - `wrong_seat_count`: The mode can''t be played with this many seats. (422)

            - `wrong_side_count`: This takes from `least` to `most` different sides. (422)

            - `wrong_trick_count`: The tricks add up to `given`, and a round has `expected`. (422)'
        columns:
          description: 'With `columns_unclear`: the sheet''s columns.'
          type: array
          items:
            $ref: '#/components/schemas/SheetColumn'
        detail:
          type: string
          description: What to fix, in words for programmers. The words may change.
        entries:
          description: The ids of the entries that are tied, or that are there now.
          type: array
          items:
            type: integer
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
          description: The fields, or the rows of a sheet, that are at fault.
        expected:
          description: The figure that was needed.
          type: integer
        format:
          description: The format of the stage concerned.
          type: string
        game_id:
          description: 'With `external_id_taken`: the game that has the key.'
          type: integer
        given:
          description: The figure that was refused.
          type: integer
        header_row:
          description: 'With `columns_unclear`: the row of the `columns`'' titles, or 0.'
          type: integer
        least:
          description: The smallest figure that is allowed.
          type: integer
        matches:
          description: The ids of the matches that would be disturbed.
          type: array
          items:
            type: integer
        most:
          description: The largest figure that is allowed.
          type: integer
        names:
          description: The names of those concerned, the one at fault first.
          type: array
          items:
            type: string
        noun:
          description: The kind of thing concerned, such as `player` or `season`.
          type: string
        options:
          description: The options or fields concerned, the one at fault first.
          type: array
          items:
            type: string
        player_id:
          description: 'With `external_id_taken`: the player who has the key.'
          type: integer
        resume_after:
          description: 'With `history_lost`: the `after` to go on from.'
          type: integer
        retry_after:
          description: 'With `rate_limited`: the seconds to wait.'
          type: integer
        role:
          description: 'With `wrong_role`: the lowest role that may do this.'
          type: string
        round_number:
          description: The round at fault, from 1, when several were checked.
          type: integer
        seat:
          description: The seat at fault, from 0.
          type: integer
        side:
          description: The side at fault, from 0.
          type: integer
        stage_round:
          description: The stage round concerned, from 1.
          type: integer
        status:
          type: integer
          description: The HTTP status.
        stored_round:
          description: 'With `round_differs`: the round as it is recorded.'
          $ref: '#/components/schemas/ScoredRound'
        team_id:
          description: 'With `external_id_taken`: the team that has the key.'
          type: integer
        title:
          type: string
          description: The standard name of the HTTP status.
        type:
          type: string
          description: Always `about:blank`. Use `code` to tell problems apart.
        unclear_names:
          description: The names that an import's `names` can settle.
          type: array
          items:
            $ref: '#/components/schemas/UnclearName'
        unclear_repeats:
          description: 'With `repeats_unclear`: the first 100 rows.'
          type: array
          items:
            $ref: '#/components/schemas/UnclearRepeat'
      required:
      - code
      - detail
      - status
      - title
      - type
    Rating:
      title: Rating
      description: '`mu` is the estimate of skill and `sigma` its uncertainty. `rating` is the cautious `mu - 3 * sigma`.'
      type: object
      properties:
        rank:
          type: integer
          description: Its position, from 1.
        id:
          type: integer
        name:
          type: string
        games:
          type: integer
          description: The rated games so far.
        rating:
          type: number
          description: The cautious figure `mu - 3 * sigma`, which starts at 0.
        mu:
          type: number
          description: The estimate of skill.
        sigma:
          type: number
          description: The uncertainty of that estimate.
      required:
      - rank
      - id
      - name
      - games
      - rating
      - mu
      - sigma
    RatingPage:
      title: RatingPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Rating'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    RatingStep:
      title: RatingStep
      description: A rating just after a game. `games` counts the rated games so far.
      type: object
      properties:
        game_id:
          type: integer
        played_at:
          type: string
          description: When the game was played.
          format: date-time
        games:
          type: integer
          description: The rated games so far.
        rating:
          type: number
          description: The cautious figure `mu - 3 * sigma`, which starts at 0.
        mu:
          type: number
          description: The estimate of skill.
        sigma:
          type: number
          description: The uncertainty of that estimate.
      required:
      - game_id
      - played_at
      - games
      - rating
      - mu
      - sigma
    RatingStepPage:
      title: RatingStepPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/RatingStep'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    Reason:
      title: Reason
      type: string
      description: 'More may be added. So far: bag_penalty, bags, bid_made, boston, nil_failed, nil_made, ruling, set, tricks.'
    Registration:
      title: Registration
      description: What only organizers may see of an entry. A door token is always given null for `contact` and `note`.
      type: object
      properties:
        entry_id:
          type: integer
        contact:
          description: How to reach the entry.
          anyOf:
          - type: string
          - type: 'null'
        paid:
          description: Whether the entry has paid.
          type: boolean
        note:
          description: Anything that organizers want to remember.
          anyOf:
          - type: string
          - type: 'null'
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - entry_id
      - contact
      - paid
      - note
      - version
    RegistrationChanges:
      type: object
      properties:
        contact:
          type:
          - string
          - 'null'
          description: How to reach the entry, as one line.
          minLength: 1
          maxLength: 200
        paid:
          type: boolean
          description: Whether the entry has paid.
        note:
          type:
          - string
          - 'null'
          description: Anything that organizers want to remember.
          minLength: 1
          maxLength: 500
      additionalProperties: false
    RegistrationPage:
      title: RegistrationPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Registration'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    Reseating:
      title: Reseating
      description: A match that was given other sides, taken off its `table` or dropped. `was` names who had been there.
      type: object
      properties:
        match_id:
          type: integer
        table:
          type: integer
          description: The table that the match was at.
        at:
          type: string
          description: When it was changed.
          format: date-time
        was:
          type: array
          items:
            type: string
          description: The names of the sides that had been there.
      required:
      - match_id
      - table
      - at
      - was
    Result:
      title: Result
      description: 'An ending that doesn''t come from the rounds. Give any of the three.


        A side that `forfeited` may have null among the `final_scores`. A `winner` is first, whatever the scores say.'
      type: object
      properties:
        final_scores:
          anyOf:
          - type: array
            items:
              anyOf:
              - type: integer
              - type: 'null'
          - type: 'null'
          description: One a side, in place of those from the rounds. A side that forfeited may have null.
        forfeited:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
          description: The sides that forfeited.
        winner:
          anyOf:
          - type: integer
          - type: 'null'
          description: The side that is first, whatever the scores say.
      required:
      - final_scores
      - forfeited
      - winner
    Role:
      title: Role
      description: 'Each role can do all that those before it can, except for the four narrow ones.


        A `scoring_link` reaches only its own games. An `entrant` reads one tournament, and acts for one entry of it.

        A `door` checks entries in and marks them as paid. A `calendar` opens the league''s calendar, and nothing else.'
      enum:
      - admin
      - calendar
      - door
      - entrant
      - organizer
      - scorekeeper
      - scoring_link
      - viewer
      type: string
    RoleChoice:
      title: RoleChoice
      description: A role that a mapping can give a column.
      type: object
      properties:
        name:
          enum:
          - team
          - code
          - player
          - partner
          - players
          - team_and_players
          - first_name
          - last_name
          - division
          - seed
          - checked_in
          - contact
          - paid
          - note
          - id
          - game
          - date
          - time
          - week
          - round
          - season
          - seat
          - winner
          - both_scores
          - both_wins
          - mode
          - ranked
          - rules
          - details
          - side
          - score
          - wins
          - bid
          - tricks
          - blind
          - partner_bid
          - partner_tricks
          - bid_and_tricks
          - side_1
          - team_1
          - player_1
          - partner_1
          - score_1
          - wins_1
          - bid_1
          - tricks_1
          - blind_1
          - partner_bid_1
          - partner_tricks_1
          - bid_and_tricks_1
          - side_2
          - team_2
          - player_2
          - partner_2
          - score_2
          - wins_2
          - bid_2
          - tricks_2
          - blind_2
          - partner_bid_2
          - partner_tricks_2
          - bid_and_tricks_2
          - side_3
          - team_3
          - player_3
          - partner_3
          - score_3
          - wins_3
          - bid_3
          - tricks_3
          - blind_3
          - partner_bid_3
          - partner_tricks_3
          - bid_and_tricks_3
          - side_4
          - team_4
          - player_4
          - partner_4
          - score_4
          - wins_4
          - bid_4
          - tricks_4
          - blind_4
          - partner_bid_4
          - partner_tricks_4
          - bid_and_tricks_4
          - side_5
          - team_5
          - player_5
          - partner_5
          - score_5
          - wins_5
          - bid_5
          - tricks_5
          - blind_5
          - partner_bid_5
          - partner_tricks_5
          - bid_and_tricks_5
          - side_6
          - team_6
          - player_6
          - partner_6
          - score_6
          - wins_6
          - bid_6
          - tricks_6
          - blind_6
          - partner_bid_6
          - partner_tricks_6
          - bid_and_tricks_6
          type: string
        label:
          type: string
          description: Its name, for people.
      required:
      - name
      - label
    Round:
      type: object
      properties:
        number:
          type: integer
          minimum: 1
          maximum: 1000000
          description: If given, it must be the round's own.
        bids:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 6
          description: Bids by seat. In a partners game, a list half as long gives one figure a team.
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 26
        tricks:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 6
          description: Tricks taken by seat. In a partners game, a list half as long gives one figure a team.
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 26
        blind:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 6
          description: Which bids were blind, in the same order.
          items:
            type:
            - boolean
            - 'null'
        rulings:
          type: array
          minItems: 0
          maxItems: 36
          items:
            $ref: '#/components/schemas/NewRuling'
          description: The referee's decisions in this round.
        penalties:
          type: array
          minItems: 0
          maxItems: 12
          description: Named penalties, which are stored as the rulings they stand for.
          items:
            $ref: '#/components/schemas/Charge'
        plays:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 60
          description: Every card in the order played, such as `AS` or `TD`.
          items:
            type: string
            maxLength: 20
        dealer:
          description: Ignored, so that a round can be sent back as it was read.
        trick_winners:
          description: Ignored, so that a round can be sent back as it was read.
        bidding:
          description: Ignored, so that a round can be sent back as it was read.
        tie_break:
          description: Ignored, so that a round can be sent back as it was read.
        counted:
          description: Ignored, so that a round can be sent back as it was read.
        sides:
          description: Ignored, so that a round can be sent back as it was read.
      additionalProperties: false
    RuleChanges:
      type: object
      properties:
        preset:
          type: string
          enum:
          - five_bag
          - ten_bag
          - team_bid
          description: Start afresh from this preset, and not from the inherited rules.
        target_score:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
          description: The game ends when a side reaches this. Null needs `max_rounds`.
        losing_score:
          type:
          - integer
          - 'null'
          minimum: -10000
          maximum: 10000
          description: The game also ends when a side is at or below this.
        max_rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 200
          description: The game also ends after this round; tie-break rounds may follow.
        nil_bonus:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'Won or lost by a nil. Null: there is no nil, and 0 is a plain bid.'
        blind_nil_bonus:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'Won or lost by a blind nil. Null: blind nil is not allowed.'
        blind_deficit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: A side must trail the leader by at least this much to bid blind.
        failed_nil_tricks:
          type: string
          enum:
          - partner
          - partner_or_bags
          - bags
          - nothing
          description: What the tricks taken by a failed nil count for.
        bag_points:
          type:
          - integer
          - 'null'
          minimum: -10000
          maximum: 10000
          description: Points for each bag; may be 0 or negative.
        bag_limit:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 200
          description: 'This many bags cost `bag_penalty`. Null: no penalty.'
        bag_penalty:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: Points lost on reaching `bag_limit`.
        bags_carry_over:
          type:
          - boolean
          - 'null'
          description: 'Spare bags stay after a penalty. False: one penalty, and the count returns to 0.'
        set_scoring:
          type: string
          enum:
          - minus_bid
          - zero
          description: A set loses 10 a trick bid (`minus_bid`) or scores nothing (`zero`).
        tricks_per_round:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 26
          description: 'Null: 13 for two players, and otherwise the deck shared out evenly.'
        min_bid:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 26
          description: The lowest contract for a side. A side that is all nil is exempt.
        max_bid:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 26
          description: The highest contract for a side.
        banned_bids:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 26
          description: Contracts that may not be bid.
          items:
            type: integer
            minimum: 0
            maximum: 26
        min_table_bid:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 26
          description: 'A round whose bids total less is refused: the deal is thrown in.'
        min_rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 200
          description: Nothing but a forfeit or time ends the game before this round.
        special_bids:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 50
          description: Contracts with scores of their own. The first row that matches applies.
          items:
            $ref: '#/components/schemas/NewSpecialBid'
        first_round_bids_itself:
          type:
          - boolean
          - 'null'
          description: 'Round 1 has no bids: 10 a trick, with no bags and no set.'
        first_round_min_tricks:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 26
          description: A side that takes fewer tricks in round 1 is out.
        max_sets:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 200
          description: A side that is set this many times is out.
        max_consecutive_sets:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 200
          description: A side that is set in this many rounds running is out.
        penalties:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 50
          description: Named rulings that a scorer can pick.
          items:
            $ref: '#/components/schemas/NewPenalty'
        boston_wins:
          type:
          - boolean
          - 'null'
          description: Taking every trick of a round wins the game at once.
        spades_lead_any_time:
          type:
          - boolean
          - 'null'
          description: In card play, a spade may be led before one has been played.
        top_trumps:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 26
          description: Cards that count as spades, above the ace, highest first. `BJ` and `LJ` are the big and little jokers,
            which are in the deck only when listed here.
          items:
            type: string
            minLength: 1
            maxLength: 100
        removed_cards:
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 40
          description: Cards that are taken out of the deck.
          items:
            type: string
            minLength: 1
            maxLength: 100
        bids_by_team:
          type:
          - boolean
          - 'null'
          description: 'One bid a team: it is printed, and the scorepad opens that way.'
        boston_points:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: Taking every trick scores this, in place of the contract and its bags.
        set_at_double_bid:
          type:
          - boolean
          - 'null'
          description: Taking twice the contract or more is a set.
        win_by:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
          description: The target ends the game only with at least this lead over the next side.
        blind_nil_deficit:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 10000
          description: 'In place of `blind_deficit`, for blind nil. Null: `blind_deficit` applies.'
        min_player_bid:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 26
          description: The lowest bid for a player, nil aside. A team's one bid must be twice this.
        exact_bids_banned:
          type:
          - boolean
          - 'null'
          description: The table's bids may not total the tricks.
        one_nil_per_team:
          type:
          - boolean
          - 'null'
          description: 'Suicide: exactly one partner bids nil. It doesn''t apply to solo games.'
        failed_nil_is_set:
          type:
          - boolean
          - 'null'
          description: A failed nil counts toward the limits on sets, at most one a round.
        notes:
          type:
          - string
          - 'null'
          description: The organizer's own text, shown wherever the rules are.
          minLength: 1
          maxLength: 4000
      additionalProperties: false
    RuleFacts:
      title: RuleFacts
      description: A refusal has only those that apply to it.
      type: object
      properties:
        allowed:
          description: Every figure that is allowed.
          type: array
          items:
            type: integer
        cause:
          description: Which case it is, for a code that lists several. More may be added.
          type: string
        expected:
          description: The figure that was needed.
          anyOf:
          - type: integer
          - type: 'null'
        format:
          description: The format of the stage concerned.
          type: string
        given:
          description: The figure that was refused.
          type: integer
        least:
          description: The smallest figure that is allowed.
          type: integer
        most:
          description: The largest figure that is allowed.
          anyOf:
          - type: integer
          - type: 'null'
        names:
          description: The names of those concerned, the one at fault first.
          type: array
          items:
            type: string
        options:
          description: The options or fields concerned, the one at fault first.
          type: array
          items:
            type: string
        round_number:
          description: The round at fault, from 1, when several were checked.
          type: integer
        seat:
          description: The seat at fault, from 0.
          type: integer
        side:
          description: The side at fault, from 0.
          type: integer
      required: []
    RuleSection:
      title: RuleSection
      description: The organizer's notes are one item of `sentences`, which keeps its line breaks.
      type: object
      properties:
        heading:
          type: string
          description: The section's topic.
        sentences:
          type: array
          items:
            type: string
          description: Its rules in plain English.
      required:
      - heading
      - sentences
    RuleSheet:
      title: RuleSheet
      description: Rules, resolved and in plain English. `text` is all the sections together, ready to print.
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        sections:
          type: array
          items:
            $ref: '#/components/schemas/RuleSection'
          description: The rules in plain English, by topic.
        text:
          type: string
          description: All the sections together, ready to print.
      required:
      - rules
      - sections
      - text
    Rules:
      title: Rules
      description: Every house rule, resolved. The defaults are the `five_bag` preset.
      type: object
      properties:
        target_score:
          description: The game ends when a side reaches this. Null needs `max_rounds`.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10000
          - type: 'null'
        losing_score:
          description: The game also ends when a side is at or below this.
          anyOf:
          - type: integer
            minimum: -10000
            maximum: 10000
          - type: 'null'
        max_rounds:
          description: The game also ends after this round; tie-break rounds may follow.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: 'null'
        nil_bonus:
          description: 'Won or lost by a nil. Null: there is no nil, and 0 is a plain bid.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 10000
          - type: 'null'
        blind_nil_bonus:
          description: 'Won or lost by a blind nil. Null: blind nil is not allowed.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 10000
          - type: 'null'
        blind_deficit:
          description: A side must trail the leader by at least this much to bid blind.
          type: integer
          minimum: 0
          maximum: 10000
        failed_nil_tricks:
          description: What the tricks taken by a failed nil count for.
          $ref: '#/components/schemas/FailedNilTricks'
        bag_points:
          description: Points for each bag; may be 0 or negative.
          type: integer
          minimum: -10000
          maximum: 10000
        bag_limit:
          description: 'This many bags cost `bag_penalty`. Null: no penalty.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: 'null'
        bag_penalty:
          description: Points lost on reaching `bag_limit`.
          type: integer
          minimum: 0
          maximum: 10000
        bags_carry_over:
          description: 'Spare bags stay after a penalty. False: one penalty, and the count returns to 0.'
          type: boolean
        set_scoring:
          description: A set loses 10 a trick bid (`minus_bid`) or scores nothing (`zero`).
          $ref: '#/components/schemas/SetScoring'
        tricks_per_round:
          description: 'Null: 13 for two players, and otherwise the deck shared out evenly.'
          anyOf:
          - type: integer
            minimum: 1
            maximum: 26
          - type: 'null'
        min_bid:
          description: The lowest contract for a side. A side that is all nil is exempt.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 26
          - type: 'null'
        max_bid:
          description: The highest contract for a side.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 26
          - type: 'null'
        banned_bids:
          description: Contracts that may not be bid.
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 26
          maxItems: 26
        min_table_bid:
          description: 'A round whose bids total less is refused: the deal is thrown in.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 26
          - type: 'null'
        min_rounds:
          description: Nothing but a forfeit or time ends the game before this round.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: 'null'
        special_bids:
          description: Contracts with scores of their own. The first row that matches applies.
          type: array
          items:
            $ref: '#/components/schemas/SpecialBid'
          maxItems: 50
        first_round_bids_itself:
          description: 'Round 1 has no bids: 10 a trick, with no bags and no set.'
          type: boolean
        first_round_min_tricks:
          description: A side that takes fewer tricks in round 1 is out.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 26
          - type: 'null'
        max_sets:
          description: A side that is set this many times is out.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: 'null'
        max_consecutive_sets:
          description: A side that is set in this many rounds running is out.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 200
          - type: 'null'
        penalties:
          description: Named rulings that a scorer can pick.
          type: array
          items:
            $ref: '#/components/schemas/Penalty'
          maxItems: 50
        boston_wins:
          description: Taking every trick of a round wins the game at once.
          type: boolean
        spades_lead_any_time:
          description: In card play, a spade may be led before one has been played.
          type: boolean
        top_trumps:
          description: Cards that count as spades, above the ace, highest first. `BJ` and `LJ` are the big and little jokers,
            which are in the deck only when listed here.
          type: array
          items:
            type: string
            maxLength: 3
          maxItems: 26
        removed_cards:
          description: Cards that are taken out of the deck.
          type: array
          items:
            type: string
            maxLength: 3
          maxItems: 40
        bids_by_team:
          description: 'One bid a team: it is printed, and the scorepad opens that way.'
          type: boolean
        boston_points:
          description: Taking every trick scores this, in place of the contract and its bags.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 10000
          - type: 'null'
        set_at_double_bid:
          description: Taking twice the contract or more is a set.
          type: boolean
        win_by:
          description: The target ends the game only with at least this lead over the next side.
          anyOf:
          - type: integer
            minimum: 1
            maximum: 10000
          - type: 'null'
        blind_nil_deficit:
          description: 'In place of `blind_deficit`, for blind nil. Null: `blind_deficit` applies.'
          anyOf:
          - type: integer
            minimum: 0
            maximum: 10000
          - type: 'null'
        min_player_bid:
          description: The lowest bid for a player, nil aside. A team's one bid must be twice this.
          anyOf:
          - type: integer
            minimum: 0
            maximum: 26
          - type: 'null'
        exact_bids_banned:
          description: The table's bids may not total the tricks.
          type: boolean
        one_nil_per_team:
          description: 'Suicide: exactly one partner bids nil. It doesn''t apply to solo games.'
          type: boolean
        failed_nil_is_set:
          description: A failed nil counts toward the limits on sets, at most one a round.
          type: boolean
        notes:
          description: The organizer's own text, shown wherever the rules are.
          anyOf:
          - type: string
            maxLength: 4000
          - type: 'null'
      required:
      - target_score
      - losing_score
      - max_rounds
      - nil_bonus
      - blind_nil_bonus
      - blind_deficit
      - failed_nil_tricks
      - bag_points
      - bag_limit
      - bag_penalty
      - bags_carry_over
      - set_scoring
      - tricks_per_round
      - min_bid
      - max_bid
      - banned_bids
      - min_table_bid
      - min_rounds
      - special_bids
      - first_round_bids_itself
      - first_round_min_tricks
      - max_sets
      - max_consecutive_sets
      - penalties
      - boston_wins
      - spades_lead_any_time
      - top_trumps
      - removed_cards
      - bids_by_team
      - boston_points
      - set_at_double_bid
      - win_by
      - blind_nil_deficit
      - min_player_bid
      - exact_bids_banned
      - one_nil_per_team
      - failed_nil_is_set
      - notes
    Ruling:
      title: Ruling
      description: A referee's decision against, or for, one side. `amount` is signed, and null but for `points` and `tricks`.
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/RulingKind'
          description: '`points` adds to a side''s round, and `tricks` to its count against its contract. `set` and `made`
            decide the contract. With `forfeit`, the side loses the game.'
        side:
          type: integer
          description: The index of the side that it is for or against.
        reason:
          type: string
          description: The referee's words, or the name of the penalty.
        amount:
          anyOf:
          - type: integer
          - type: 'null'
          description: The points or tricks gained, or if negative lost. The other kinds have none.
      required:
      - kind
      - side
      - reason
      - amount
    RulingKind:
      title: RulingKind
      description: '`points` adds to a side''s round, and `tricks` to its count against its contract.


        `set` and `made` decide the contract, with no bags. With `forfeit`, the side loses the game.'
      enum:
      - forfeit
      - made
      - points
      - set
      - tricks
      type: string
    Schedule:
      title: Schedule
      description: When a round robin's stage rounds are played. Every group plays a stage round on the same date.
      type: object
      properties:
        first:
          description: The first date and hour on the local clock, such as 2027-03-05T19:00.
          type: string
        every_days:
          description: The days from one date to the next.
          type: integer
        skip:
          description: Local days on which nothing is played.
          type: array
          items:
            type: string
            format: date
        time_zone:
          description: Whose clock it keeps to.
          anyOf:
          - type: string
          - type: 'null'
      required:
      - first
      - every_days
      - skip
      - time_zone
    ScoreRequest:
      type: object
      properties:
        mode:
          type: string
          enum:
          - solo
          - partners
          description: '`solo`: everyone keeps a score. `partners`: each seat plays with the one opposite.'
        first_dealer:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 5
          description: A seat. By default the last, so that seat 0 opens.
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        rounds:
          type: array
          minItems: 0
          maxItems: 200
          description: The rounds played so far, in order.
          items:
            $ref: '#/components/schemas/Round'
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: 4 unless given. Partners are 4, or 6 for three pairs.
        last_round:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000000
          description: 'The round after which time was called: one of those given, or the one under way.'
        result:
          anyOf:
          - $ref: '#/components/schemas/NewResult'
          - type: 'null'
          description: Final scores, forfeits or a named winner, which end the game whatever its rounds say.
      required:
      - mode
      additionalProperties: false
    ScoredRound:
      title: ScoredRound
      description: A recorded round, by seat. One that lies after the end of the game is not `counted`, and has no `sides`.
      type: object
      properties:
        number:
          type: integer
          description: The round's number, from 1.
        dealer:
          type: integer
          description: The seat that deals.
        bids:
          anyOf:
          - type: array
            items:
              anyOf:
              - type: integer
              - type: 'null'
          - type: 'null'
          description: One a seat. A team's one bid is on its first seat, with null on its second. Null if there are no bids.
        tricks:
          type: array
          items:
            anyOf:
            - type: integer
            - type: 'null'
          description: The tricks taken, one a seat. A team's one figure is on its first seat, with null on its second.
        blind:
          anyOf:
          - type: array
            items:
              anyOf:
              - type: boolean
              - type: 'null'
          - type: 'null'
          description: Whether each bid in `bids` is blind.
        rulings:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
          description: The referee's decisions in this round.
        plays:
          anyOf:
          - type: array
            items:
              type: string
          - type: 'null'
          description: Every card in the order played, such as `AS` or `TD`. Null if they were not recorded.
        trick_winners:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
          description: The seat that won each trick. Null without `plays`.
        bidding:
          anyOf:
          - $ref: '#/components/schemas/Bidding'
          - type: 'null'
          description: How the table's bids compare with the tricks to be had. Null in a round with no bids.
        tie_break:
          type: boolean
          description: Whether it is an extra round, played because the game ended with first place shared.
        counted:
          type: boolean
          description: False for a round that lies after the end of the game.
        sides:
          type: array
          items:
            $ref: '#/components/schemas/SideRound'
          description: What each side scored in it. Empty if it is not `counted`.
      required:
      - number
      - dealer
      - bids
      - tricks
      - blind
      - rulings
      - plays
      - trick_winners
      - bidding
      - tie_break
      - counted
      - sides
    Scoresheet:
      title: Scoresheet
      description: A game as its rounds score it. `winner` is a side's index, and `last_round` is set once time is called.
      type: object
      properties:
        mode:
          $ref: '#/components/schemas/Mode'
          description: '`solo`: everyone keeps a score. `partners`: each seat plays with the one opposite.'
        seats:
          type: integer
          description: How many players sit at the table.
        first_dealer:
          type: integer
          description: The seat that deals round 1. The deal then moves on by one seat a round.
        rules:
          $ref: '#/components/schemas/Rules'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        status:
          $ref: '#/components/schemas/Status'
          description: How the game stands. In a `tie_break` it has reached an ending with first place shared, and plays on.
        winner:
          anyOf:
          - type: integer
          - type: 'null'
          description: The winning side's index. Null until the game has finished, or if no side is first alone.
        ended_by:
          anyOf:
          - $ref: '#/components/schemas/Ending'
          - type: 'null'
          description: What ended the game, or led to its tie-break. Null before that.
        last_round:
          anyOf:
          - type: integer
          - type: 'null'
          description: The round after which time was called. Null if it has not been.
        sides:
          type: array
          items:
            $ref: '#/components/schemas/Side'
          description: Each side's totals. Seat `i` belongs to side `i mod sides`.
        next_round:
          anyOf:
          - $ref: '#/components/schemas/NextRound'
          - type: 'null'
          description: The round to play now. Null if the game has finished or is void.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/ScoredRound'
          description: Every recorded round, in order.
      required:
      - mode
      - seats
      - first_dealer
      - rules
      - status
      - winner
      - ended_by
      - last_round
      - sides
      - next_round
      - rounds
    Season:
      title: Season
      description: 'New games join the `current` season, and standings cover it. A `closed` one takes no new games.


        A closed season keeps the league''s `tie_breaks` and `place_points` as they were. An open one has null for both,

        and follows the league.'
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        name:
          type: string
        current:
          type: boolean
          description: Whether new games join it, and the standings cover it unless asked otherwise.
        closed:
          type: boolean
          description: A closed season takes no new games.
        tie_breaks:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/TieBreak'
          - type: 'null'
          description: The league's tie-breaks when the season closed. Null while it is open and follows the league.
        place_points:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
          description: The league's points for each place when the season closed. Null while it is open.
        finish_points:
          type: array
          items:
            type: integer
          description: The points for first place on a night, second, and so on. Any further place is worth 0.
        attendance_points:
          type: integer
          description: The points for everyone who plays on a night.
        best_nights:
          anyOf:
          - type: integer
          - type: 'null'
          description: Only so many of each one's best nights count. Null if all do.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - id
      - league_id
      - name
      - current
      - closed
      - tie_breaks
      - place_points
      - finish_points
      - attendance_points
      - best_nights
      - version
    SeasonChanges:
      type: object
      properties:
        finish_points:
          type: array
          minItems: 0
          maxItems: 1024
          description: The season's points for first place on a night, second, and so on. By default none.
          items:
            type: integer
            minimum: 0
            maximum: 10000
        attendance_points:
          type: integer
          minimum: 0
          maximum: 10000
          description: The season's points for everyone who plays on a night. By default 0.
        best_nights:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: 'Only so many of each one''s best nights count. Null: all do.'
        name:
          type: string
          minLength: 1
          maxLength: 100
        current:
          type: boolean
          description: Whether new games join it, and standings cover it.
        closed:
          type: boolean
          description: A closed season takes no new games, and keeps its points, tie-breaks and members. The games that it
            has can still be finished and corrected.
      additionalProperties: false
    SeasonPage:
      title: SeasonPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Season'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    SeasonPoints:
      title: SeasonPoints
      description: Part of a season's points table, and the `tournaments` that it counts, in the order held.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/PointsRow'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/CountedNight'
          description: The season's finished, ranked tournaments, in the order held.
      required:
      - items
      - next_cursor
      - tournaments
    Seat:
      title: Seat
      description: '`player_name` is null where a team''s players are not known.'
      type: object
      properties:
        seat:
          type: integer
          description: The seat's number, from 0.
        side:
          type: integer
          description: The index of the side that it belongs to.
        player_name:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - seat
      - side
      - player_name
    SeatPage:
      title: SeatPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    SetScoring:
      title: SetScoring
      enum:
      - minus_bid
      - zero
      type: string
    SheetColumn:
      title: SheetColumn
      description: A column of a sheet, with the first few of its values.
      type: object
      properties:
        letter:
          type: string
          description: The column's letter, as a spreadsheet shows it.
        title:
          type: string
          description: Its title in the header.
        samples:
          type: array
          items:
            type: string
          description: Its first few values.
      required:
      - letter
      - title
      - samples
    SheetMapping:
      title: SheetMapping
      description: 'How to read a sheet. `header_row` counts from 1, and is 0 if there is no header. Rows above it are passed
        over.


        `columns` has a role for each column from A on, or null for one that is not used.'
      type: object
      properties:
        header_row:
          type: integer
          minimum: 0
          description: The row of titles, from 1, or 0 if there is none. Rows above it are passed over.
        layout:
          $ref: '#/components/schemas/Layout'
          description: How the sheet is laid out, which decides the roles that its columns can have.
        columns:
          type: array
          items:
            anyOf:
            - enum:
              - team
              - code
              - player
              - partner
              - players
              - team_and_players
              - first_name
              - last_name
              - division
              - seed
              - checked_in
              - contact
              - paid
              - note
              - id
              - game
              - date
              - time
              - week
              - round
              - season
              - seat
              - winner
              - both_scores
              - both_wins
              - mode
              - ranked
              - rules
              - details
              - side
              - score
              - wins
              - bid
              - tricks
              - blind
              - partner_bid
              - partner_tricks
              - bid_and_tricks
              - side_1
              - team_1
              - player_1
              - partner_1
              - score_1
              - wins_1
              - bid_1
              - tricks_1
              - blind_1
              - partner_bid_1
              - partner_tricks_1
              - bid_and_tricks_1
              - side_2
              - team_2
              - player_2
              - partner_2
              - score_2
              - wins_2
              - bid_2
              - tricks_2
              - blind_2
              - partner_bid_2
              - partner_tricks_2
              - bid_and_tricks_2
              - side_3
              - team_3
              - player_3
              - partner_3
              - score_3
              - wins_3
              - bid_3
              - tricks_3
              - blind_3
              - partner_bid_3
              - partner_tricks_3
              - bid_and_tricks_3
              - side_4
              - team_4
              - player_4
              - partner_4
              - score_4
              - wins_4
              - bid_4
              - tricks_4
              - blind_4
              - partner_bid_4
              - partner_tricks_4
              - bid_and_tricks_4
              - side_5
              - team_5
              - player_5
              - partner_5
              - score_5
              - wins_5
              - bid_5
              - tricks_5
              - blind_5
              - partner_bid_5
              - partner_tricks_5
              - bid_and_tricks_5
              - side_6
              - team_6
              - player_6
              - partner_6
              - score_6
              - wins_6
              - bid_6
              - tricks_6
              - blind_6
              - partner_bid_6
              - partner_tricks_6
              - bid_and_tricks_6
              type: string
            - type: 'null'
          description: A role for each column from A on, or null for one that is not used.
      required:
      - header_row
      - layout
      - columns
    SheetRequest:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        mode:
          type: string
          enum:
          - solo
          - partners
          description: Say only what is true in this mode. By default, the sheet covers both.
        seats:
          type: integer
          minimum: 2
          maximum: 6
          description: Say only what is true at a table of this size. By default, the sheet covers all.
        card_play:
          type: boolean
          description: Also say who leads, what must be played and what wins a trick, even if that is as usual.
      additionalProperties: false
    Side:
      title: Side
      description: A side's totals. `place` is null only when every side forfeited.
      type: object
      properties:
        score:
          type: integer
          description: Its total, or the final score that the result gives it.
        bags:
          type: integer
          description: The bags that it holds now, after any penalties.
        place:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its place as things stand, from 1. Level sides share one. Null only when every side forfeited.
        sets:
          type: integer
          description: The rounds in which it was set. Under `failed_nil_is_set`, those with a failed nil count too.
        out:
          type: boolean
          description: Whether the limits on sets, a poor first round or a `forfeit` ruling have put it out.
      required:
      - score
      - bags
      - place
      - sets
      - out
    SideRound:
      title: SideRound
      description: A side's round. `points` is the sum of `lines`; `score` and `bags` are running values.
      type: object
      properties:
        points:
          type: integer
          description: 'What the side gained or lost in this round: the sum of its `lines`.'
        score:
          type: integer
          description: Its total after this round.
        bags:
          type: integer
          description: The bags that it holds after this round and any penalty.
        bags_taken:
          type: integer
          description: The bags that it took in this round.
        lines:
          type: array
          items:
            $ref: '#/components/schemas/Line'
          description: Its points, each with a reason.
      required:
      - points
      - score
      - bags
      - bags_taken
      - lines
    SignUp:
      title: SignUp
      description: An entry, with its private link.
      type: object
      properties:
        id:
          type: integer
        tournament_id:
          type: integer
        seed:
          type: integer
          description: Its place in the seeding, 1 being the best.
        name:
          type: string
        team_id:
          anyOf:
          - type: integer
          - type: 'null'
        player_id:
          anyOf:
          - type: integer
          - type: 'null'
        status:
          $ref: '#/components/schemas/EntryStatus'
          description: Whether the entry is still taking part, or how it left.
        checked_in:
          type: boolean
          description: Whether it has been marked as present.
        in_draw:
          type: boolean
          description: 'Whether a draw made now would take it: it is active, and has checked in if the tournament asks for
            that.'
        fixed_table:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'A table that all its matches wait for. Null: any table.'
        stand_in_ids:
          type: array
          items:
            type: integer
          description: 'The players who play its coming games in place of its own. Empty: its own.'
        player_names:
          type: array
          items:
            type: string
          description: The names of its own players, as far as they are known.
        signed_up:
          type: boolean
          description: Whether it entered itself.
        place_in_line:
          anyOf:
          - type: integer
          - type: 'null'
          description: 1 for the first on the waiting list. Null unless it is `waiting`.
        buy_backs:
          type: integer
          description: How many times it has bought back.
        formed_from:
          type: array
          items:
            type: integer
          description: For a team that a stage formed, its two players' own entries. Otherwise it is empty.
        team_entry_id:
          anyOf:
          - type: integer
          - type: 'null'
          description: The entry of the team that a stage formed this player into, if one has.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
        token:
          type: string
          description: The secret of its private link. It is shown only here.
        url:
          type: string
          description: The entry's page, with the token.
      required:
      - id
      - tournament_id
      - seed
      - name
      - team_id
      - player_id
      - status
      - checked_in
      - in_draw
      - fixed_table
      - stand_in_ids
      - player_names
      - signed_up
      - place_in_line
      - buy_backs
      - formed_from
      - team_entry_id
      - version
      - token
      - url
    SignUpChanges:
      type: object
      properties:
        open:
          type: boolean
          description: Whether sign-ups are taken, until `closes_at` or the start.
        max_entries:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 2048
          description: How many active entries there may be before sign-ups have to wait. A lone player counts as one.
        closes_at:
          type:
          - string
          - 'null'
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
          description: When sign-up closes by itself.
        fee:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: What it costs, as text. No money is handled.
        payment_url:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 2000
          description: An https address where people pay.
      additionalProperties: false
    SignUpTerms:
      title: SignUpTerms
      description: Whether, and on what terms, people may enter themselves.
      type: object
      properties:
        open:
          type: boolean
          description: Whether sign-ups are taken, until `closes_at` or the start.
        max_entries:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many active entries there may be before sign-ups have to wait. A lone player counts as one.
        closes_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When sign-up closes by itself.
        fee:
          anyOf:
          - type: string
          - type: 'null'
          description: What it costs, as text. No money is handled.
        payment_url:
          anyOf:
          - type: string
          - type: 'null'
          description: An https address where people pay.
      required:
      - open
      - max_entries
      - closes_at
      - fee
      - payment_url
    SitOut:
      title: SitOut
      description: An entry that is here for a stage round, and in none of its matches.
      type: object
      properties:
        stage_round:
          type: integer
          description: The round of the stage, from 1.
        entry_id:
          type: integer
        name:
          type: string
      required:
      - stage_round
      - entry_id
      - name
    SitOutPage:
      title: SitOutPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/SitOut'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    Source:
      title: Source
      description: Whoever takes `place` in an earlier match. 1 is its winner.
      type: object
      properties:
        match_id:
          type: integer
        place:
          type: integer
          description: The place in that match whose holder comes here, 1 being the winner.
      required:
      - match_id
      - place
    SpecialBid:
      title: SpecialBid
      description: Contracts from `min_bid` to `max_bid` score the signed `made` or `failed`, times the contract if `per_trick`.
      type: object
      properties:
        min_bid:
          type: integer
          minimum: 0
          maximum: 26
          description: The lowest contract that this row covers.
        max_bid:
          type: integer
          minimum: 0
          maximum: 26
          description: The highest contract that this row covers.
        made:
          type: integer
          minimum: -10000
          maximum: 10000
          description: The points for making the contract.
        failed:
          type: integer
          minimum: -10000
          maximum: 10000
          description: The points for being set. A loss is negative.
        blind:
          type: boolean
          description: Whether the row is for blind contracts, and not for ordinary ones.
        per_trick:
          type: boolean
          description: Whether `made` and `failed` are multiplied by the contract.
      required:
      - min_bid
      - max_bid
      - made
      - failed
      - blind
      - per_trick
    Stage:
      title: Stage
      description: '`rules` holds only what the stage changes. `seed` is that of its draw, and `position` counts from 0.'
      type: object
      properties:
        format:
          $ref: '#/components/schemas/Format'
          description: How a stage's matches are made. `GET /v1/formats` describes each format.
        groups:
          type: integer
          description: 'For `round_robin`: how many groups the field is split into.'
        legs:
          type: integer
          description: 'For `round_robin`: how often each pair meets.'
        stage_rounds:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'For `swiss` and `mixer`: how many stage rounds are played.'
        advance:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'How many go on to the next stage, from each group. Null: everyone.'
        third_place:
          type: boolean
          description: 'For `single_elimination` of teams: whether there is a match for third place.'
        final_reset:
          type: boolean
          description: 'For `double_elimination`: whether the final is played again if the unbeaten side loses it.'
        advance_per_table:
          anyOf:
          - type: integer
          - type: 'null'
          description: 'For solo `single_elimination`: how many go on from each table.'
        tables_of_three:
          type: boolean
          description: 'For solo play: whether as many tables of 3 are seated as can be.'
        remember_season:
          type: boolean
          description: 'For `mixer`: whether sit-outs, partners and opponents are evened out over the season.'
        form_teams:
          anyOf:
          - $ref: '#/components/schemas/TeamForming'
          - type: 'null'
          description: 'For a stage of teams after a partners mixer: how those who go on are paired.'
        name:
          anyOf:
          - type: string
          - type: 'null'
        tie_breaks:
          type: array
          items:
            $ref: '#/components/schemas/TieBreak'
          description: What ranks the standings, in the order tried.
        place_points:
          type: array
          items:
            type: integer
          description: The standings points for each place, from first. Any further place is worth 0.
        rules:
          anyOf:
          - type: object
          - type: 'null'
          description: Only the house rules that it changes. Null changes none.
        best_of:
          anyOf:
          - type: integer
          - type: 'null'
          description: A match is the best of this many games. Null leaves its length as it is, which is one game unless set.
        total_points_games:
          anyOf:
          - type: integer
          - type: 'null'
          description: A match is this many games, whose scores are summed. Null leaves its length as it is.
        time_limit_minutes:
          anyOf:
          - type: integer
          - type: 'null'
          description: The length of each game's clock. A person still calls time.
        by_stage_round:
          type: array
          items:
            $ref: '#/components/schemas/Terms'
          description: Other terms for some stage rounds. They win over `losers_bracket`, and `final` wins over them.
        losers_bracket:
          anyOf:
          - $ref: '#/components/schemas/Terms'
          - type: 'null'
          description: 'For `double_elimination`: other terms for the losers'' bracket.'
        final:
          anyOf:
          - $ref: '#/components/schemas/Terms'
          - type: 'null'
          description: 'For a knockout: other terms for the final.'
        schedule:
          anyOf:
          - $ref: '#/components/schemas/Schedule'
          - type: 'null'
          description: 'For `round_robin`: the dates of its stage rounds. Null if it has none.'
        id:
          type: integer
        tournament_id:
          type: integer
        position:
          type: integer
          description: Its place among the tournament's stages, from 0.
        status:
          $ref: '#/components/schemas/StageStatus'
          description: How far the stage has got.
        closed:
          type: boolean
          description: Whether an organizer has closed it.
        by_lot:
          type: boolean
          description: Whether it was seeded by lot, and not by the order of entry or qualifying.
        seed:
          anyOf:
          - type: integer
          - type: 'null'
          description: The random seed of its draw. The same seed gives the same draw.
        tie_order:
          type: array
          items:
            type: integer
          description: Entries' ids in the organizer's order, best first. It separates only those that no rule does.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - format
      - groups
      - legs
      - stage_rounds
      - advance
      - third_place
      - final_reset
      - advance_per_table
      - tables_of_three
      - remember_season
      - form_teams
      - name
      - tie_breaks
      - place_points
      - rules
      - best_of
      - total_points_games
      - time_limit_minutes
      - by_stage_round
      - losers_bracket
      - final
      - schedule
      - id
      - tournament_id
      - position
      - status
      - closed
      - by_lot
      - seed
      - tie_order
      - version
    StageAdjustment:
      title: StageAdjustment
      type: object
      properties:
        id:
          type: integer
        stage_id:
          type: integer
        entry_id:
          type: integer
        points:
          type: integer
          description: The standings points given, or if negative docked.
        reason:
          type: string
          description: Why, in the organizer's words.
      required:
      - id
      - stage_id
      - entry_id
      - points
      - reason
    StageAdjustmentPage:
      title: StageAdjustmentPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/StageAdjustment'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    StageRoundPostponement:
      type: object
      properties:
        was_at:
          type: string
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
          description: The time that you are moving it from. If it is no longer there, nothing changes.
        scheduled_at:
          type: string
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
          description: Its new time. Nothing else moves.
        push_later:
          type: boolean
          description: It takes the schedule's next date, and each later stage round moves back by one date.
        stage_round:
          type: integer
          minimum: 1
          maximum: 10000
          description: The week that is postponed.
      required:
      - stage_round
      - was_at
      additionalProperties: false
    StageRoundTerms:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        best_of:
          type: integer
          minimum: 1
          maximum: 15
          description: An odd number of games. A forfeit loses one game.
        total_points_games:
          type: integer
          minimum: 1
          maximum: 15
          description: Games whose scores are summed. A forfeit loses the match.
        time_limit_minutes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1440
          description: 'Each game shows when its clock runs out; a person calls time. Null: no clock.'
        no_clock:
          type: boolean
          description: True is the same as a null `time_limit_minutes`, and is how an answer shows that.
        outside_losers_bracket:
          type: boolean
          description: 'For a stage round: true keeps its terms from the losers'' round of that number.'
        stage_round:
          type: integer
          minimum: 1
          maximum: 10000
          description: The stage round that these terms are for, from 1.
      required:
      - stage_round
      additionalProperties: false
    StageStanding:
      title: StageStanding
      description: '`id` is the entry''s, `rank` is within its `group`, and the figures count matches.


        `decided_by` may also be `bracket` in a knockout, `organizer` for a tie that was settled by hand, or

        `disqualified`. `buchholz` and `sonneborn_berger` are null unless the stage ranks by them. `goes_on` is as things

        stand; it is null in the last stage, and for those who are `tied_at_cut`.'
      type: object
      properties:
        rank:
          type: integer
          description: Its position, from 1.
        id:
          type: integer
        name:
          type: string
        played:
          type: integer
          description: The finished games that count. In a stage, this and the other figures count matches.
        wins:
          type: integer
          description: First places, shared ones included.
        losses:
          type: integer
          description: '`played` less `wins`.'
        forfeits:
          type: integer
          description: How many it forfeited.
        win_rate:
          type: number
          description: '`wins` divided by `played`, from 0 to 1. It is 0 if none were played.'
        points:
          type: integer
          description: The points for its places, plus the `adjustment`.
        points_for:
          type: integer
          description: The sum of its scores.
        points_against:
          type: integer
          description: The sum of the best other side's score in each.
        point_difference:
          type: integer
          description: '`points_for` less `points_against`.'
        average_place:
          anyOf:
          - type: number
          - type: 'null'
          description: The mean of its places. Null if none were played.
        decided_by:
          anyOf:
          - type: string
          - type: 'null'
          description: The tie-break that puts it above the next row, or `played` if that row has no games. In a stage it
            may also be `bracket`, `organizer` or `disqualified`. Null if nothing does. More may be added.
        adjustment:
          type: integer
          description: The points that an organizer gave or docked.
        points_per_game:
          type: number
          description: '`points` divided by `played`.'
        head_to_head:
          anyOf:
          - type: number
          - type: 'null'
          description: The share of meetings won among those who were tied. Null where that tie-break was not applied.
        head_to_head_difference:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its scores less its opponents' in games among those who were tied. Null where that tie-break was not
            applied.
        buchholz:
          anyOf:
          - type: integer
          - type: 'null'
          description: The sum of its opponents' points. Null unless the stage ranks by it.
        sonneborn_berger:
          anyOf:
          - type: integer
          - type: 'null'
          description: The sum of the points of the opponents that it beat. Null unless the stage ranks by it.
        group:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its group, from 1, within which it is ranked. Null if the stage has no groups.
        active:
          type: boolean
          description: Whether the entry's `status` is `active`.
        status:
          $ref: '#/components/schemas/EntryStatus'
          description: Whether the entry is still taking part, or how it left.
        goes_on:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether it would reach the next stage as things stand. Null in the last stage, and if it is `tied_at_cut`.
        tied_at_cut:
          type: boolean
          description: Whether it is in a tie that must be settled to know who goes on.
        buy_backs:
          description: How many times it has bought back into this stage.
          type: integer
      required:
      - rank
      - id
      - name
      - played
      - wins
      - losses
      - forfeits
      - win_rate
      - points
      - points_for
      - points_against
      - point_difference
      - average_place
      - decided_by
      - adjustment
      - points_per_game
      - head_to_head
      - head_to_head_difference
      - buchholz
      - sonneborn_berger
      - group
      - active
      - status
      - goes_on
      - tied_at_cut
      - buy_backs
    StageStandingPage:
      title: StageStandingPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/StageStanding'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    StageStatus:
      title: StageStatus
      enum:
      - finished
      - pending
      - running
      type: string
    StageTimeCall:
      type: object
      properties:
        stage_round:
          type: integer
          minimum: 1
          maximum: 10000
          description: By default, every match in progress.
        bracket:
          type: string
          enum:
          - winners
          - losers
          - third_place
          - final
          - reset
          description: Only the matches in this part of a knockout.
        finish_round:
          type: boolean
          description: Whether each table finishes the round under way. True unless given.
      additionalProperties: false
    Standing:
      title: Standing
      description: 'A row of a table. `decided_by` names the rule that puts it above the next row, and is null if none does.


        `points` are those for places, plus the `adjustment`. `points_against` sums the best other side''s score.

        `head_to_head` is the share of meetings won among those who were tied, and null where that rule was not applied.

        Those with no games come last, and `decided_by` is `played` where only that puts a row above them.'
      type: object
      properties:
        rank:
          type: integer
          description: Its position, from 1.
        id:
          type: integer
        name:
          type: string
        played:
          type: integer
          description: The finished games that count. In a stage, this and the other figures count matches.
        wins:
          type: integer
          description: First places, shared ones included.
        losses:
          type: integer
          description: '`played` less `wins`.'
        forfeits:
          type: integer
          description: How many it forfeited.
        win_rate:
          type: number
          description: '`wins` divided by `played`, from 0 to 1. It is 0 if none were played.'
        points:
          type: integer
          description: The points for its places, plus the `adjustment`.
        points_for:
          type: integer
          description: The sum of its scores.
        points_against:
          type: integer
          description: The sum of the best other side's score in each.
        point_difference:
          type: integer
          description: '`points_for` less `points_against`.'
        average_place:
          anyOf:
          - type: number
          - type: 'null'
          description: The mean of its places. Null if none were played.
        decided_by:
          anyOf:
          - type: string
          - type: 'null'
          description: The tie-break that puts it above the next row, or `played` if that row has no games. In a stage it
            may also be `bracket`, `organizer` or `disqualified`. Null if nothing does. More may be added.
        adjustment:
          type: integer
          description: The points that an organizer gave or docked.
        points_per_game:
          type: number
          description: '`points` divided by `played`.'
        head_to_head:
          anyOf:
          - type: number
          - type: 'null'
          description: The share of meetings won among those who were tied. Null where that tie-break was not applied.
        head_to_head_difference:
          anyOf:
          - type: integer
          - type: 'null'
          description: Its scores less its opponents' in games among those who were tied. Null where that tie-break was not
            applied.
      required:
      - rank
      - id
      - name
      - played
      - wins
      - losses
      - forfeits
      - win_rate
      - points
      - points_for
      - points_against
      - point_difference
      - average_place
      - decided_by
      - adjustment
      - points_per_game
      - head_to_head
      - head_to_head_difference
    StandingPage:
      title: StandingPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    Start:
      type: object
      properties:
        seed:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The same seed gives the same draw. By default, a random one.
        by_lot:
          type: boolean
          description: Seed the stage by lot, and not by the order of entry or qualifying.
        entry_ids:
          type: array
          minItems: 0
          maxItems: 2048
          description: The field that you expect, in any order. Any other is refused.
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
      additionalProperties: false
    Statistics:
      title: Statistics
      description: 'Over finished, ranked games. A side''s contracts and bags count for both partners.


        A nil counts for a player only where the seats are known. A rate is null when there is nothing to divide by.'
      type: object
      properties:
        rounds:
          type: integer
          description: The counted rounds of its games.
        contracts_made:
          type: integer
          description: The contracts that its side made.
        sets:
          type: integer
          description: The contracts in which its side was set.
        nils_tried:
          type: integer
          description: The nils bid. They count for a player only where the seats are known.
        nils_made:
          type: integer
          description: The nils that took no trick.
        bags:
          type: integer
          description: The bags that its side took.
        bag_penalties:
          type: integer
          description: How often its side paid the bag penalty.
        id:
          type: integer
        name:
          type: string
        season_id:
          anyOf:
          - type: integer
          - type: 'null'
        played:
          type: integer
          description: The finished games that count. In a stage, this and the other figures count matches.
        wins:
          type: integer
          description: First places, shared ones included.
        losses:
          type: integer
          description: '`played` less `wins`.'
        forfeits:
          type: integer
          description: How many it forfeited.
        win_rate:
          type: number
          description: '`wins` divided by `played`, from 0 to 1. It is 0 if none were played.'
        points_for:
          type: integer
          description: The sum of its scores.
        points_against:
          type: integer
          description: The sum of the best other side's score in each.
        average_place:
          anyOf:
          - type: number
          - type: 'null'
          description: The mean of its places. Null if none were played.
        contract_rate:
          anyOf:
          - type: number
          - type: 'null'
          description: The share of contracts that were made. Null if there were none.
        nil_rate:
          anyOf:
          - type: number
          - type: 'null'
          description: The share of nils that were made. Null if there were none.
        bags_per_round:
          anyOf:
          - type: number
          - type: 'null'
          description: '`bags` divided by `rounds`. Null if there were no rounds.'
        streaks:
          $ref: '#/components/schemas/Streaks'
          description: Its runs of wins and of losses.
        partners:
          type: array
          items:
            $ref: '#/components/schemas/Partner'
          description: Its record with each partner.
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/Opponent'
          description: Its record against each opponent.
      required:
      - rounds
      - contracts_made
      - sets
      - nils_tried
      - nils_made
      - bags
      - bag_penalties
      - id
      - name
      - season_id
      - played
      - wins
      - losses
      - forfeits
      - win_rate
      - points_for
      - points_against
      - average_place
      - contract_rate
      - nil_rate
      - bags_per_round
      - streaks
      - partners
      - opponents
    Status:
      title: Status
      enum:
      - finished
      - in_progress
      - tie_break
      - void
      type: string
    Streaks:
      title: Streaks
      description: '`current` is positive for wins and negative for losses.'
      type: object
      properties:
        current:
          type: integer
          description: 'The length of the latest run: positive for wins, and negative for losses.'
        longest_winning:
          type: integer
          description: The most wins in a row.
        longest_losing:
          type: integer
          description: The most losses in a row.
      required:
      - current
      - longest_winning
      - longest_losing
    Swap:
      type: object
      properties:
        side:
          type: integer
          minimum: 0
          maximum: 5
          description: A side of this match.
        other_match_id:
          type: integer
          minimum: 1
          maximum: 9007199254740991
          description: A match of the same stage round, or this one.
        other_side:
          type: integer
          minimum: 0
          maximum: 5
          description: A side of that match.
        entry_ids:
          type: array
          minItems: 0
          maxItems: 2
          description: Who you expect on `side`. If someone else is there, the swap is refused.
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
        other_entry_ids:
          type: array
          minItems: 0
          maxItems: 2
          description: Who you expect on `other_side`.
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
      required:
      - other_match_id
      - other_side
      - side
      additionalProperties: false
    Table:
      title: Table
      description: '`match` is the one to play here now, if any. `last_match` is the one before, which may have been reopened.'
      type: object
      properties:
        tournament_id:
          type: integer
        tournament_name:
          type: string
        tournament_status:
          $ref: '#/components/schemas/TournamentStatus'
          description: How far the tournament has got.
        number:
          type: integer
          description: The table's number, from 1.
        match:
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
          description: The match to play here now, if any.
        last_match:
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
          description: The match before, if any. It may have been reopened.
        reseated:
          anyOf:
          - $ref: '#/components/schemas/Reseating'
          - type: 'null'
          description: Word of any match that was given other sides, taken off its table or dropped.
        clock:
          anyOf:
          - $ref: '#/components/schemas/Clock'
          - type: 'null'
          description: The room's clock, of the stage being played. Null while it is stopped.
      required:
      - tournament_id
      - tournament_name
      - tournament_status
      - number
      - match
      - last_match
      - reseated
      - clock
    TableCards:
      title: TableCards
      description: A league's table cards, without their secrets.
      type: object
      properties:
        tables:
          description: The tables that have a card, in order.
          type: array
          items:
            type: integer
        tournament_id:
          description: The tournament that they are switched on for, until it ends. Null if none.
          anyOf:
          - type: integer
          - type: 'null'
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - tables
      - tournament_id
      - version
    TableLinks:
      type: object
      properties:
        tables:
          type: array
          minItems: 1
          maxItems: 1024
          description: By default, every table.
          items:
            type: integer
            minimum: 1
            maximum: 1024
      additionalProperties: false
    Team:
      title: Team
      description: A `retired` team keeps its games, enters no tournament, and has a row only in tables where it played.
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        name:
          type: string
        code:
          anyOf:
          - type: string
          - type: 'null'
          description: A short name, such as a results sheet uses.
        player_ids:
          type: array
          items:
            type: integer
          description: Its players.
        retired:
          type: boolean
          description: One who is retired keeps past games, enters no tournament, and has a row only in tables where they
            played.
        external_id:
          description: The key that an app gave it, unique in the league.
          anyOf:
          - type: string
          - type: 'null'
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - id
      - league_id
      - name
      - code
      - player_ids
      - retired
      - external_id
      - version
    TeamChanges:
      type: object
      properties:
        player_ids:
          type: array
          minItems: 0
          maxItems: 2
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
          description: Its players.
        player_names:
          type: array
          minItems: 0
          maxItems: 2
          description: In place of `player_ids`. Each is found by a current or former name, or added to the league.
          items:
            type: string
            minLength: 1
            maxLength: 100
        player_external_ids:
          type: array
          minItems: 0
          maxItems: 2
          description: 'In place of `player_ids`: the `external_id` that each was given.'
          items:
            type: string
            minLength: 1
            maxLength: 100
        name:
          type: string
          minLength: 1
          maxLength: 100
        code:
          type:
          - string
          - 'null'
          description: A short name, such as a results sheet uses.
          minLength: 1
          maxLength: 100
        external_id:
          type:
          - string
          - 'null'
          description: The sender's own key, unique in the league. Null clears it, and any that came with a merge.
          minLength: 1
          maxLength: 100
        retired:
          type: boolean
          description: One who is retired keeps past games, enters no tournament, and has a row only in tables where they
            played.
      additionalProperties: false
    TeamForming:
      title: TeamForming
      description: 'How ranked players are made into teams: `high_low` puts the first with the last, and `by_lot` draws them.'
      enum:
      - by_lot
      - high_low
      type: string
    TeamPage:
      title: TeamPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Team'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    Terms:
      title: Terms
      description: 'What differs for some matches. `rules` holds only the changes, and null inherits.


        `no_clock` switches an inherited clock off. A stage round''s terms also hold in the losers'' round of that number,

        unless they are `outside_losers_bracket`.'
      type: object
      properties:
        stage_round:
          anyOf:
          - type: integer
          - type: 'null'
          description: The stage round that these terms are for, from 1.
        rules:
          anyOf:
          - type: object
          - type: 'null'
          description: Only the house rules that it changes. Null changes none.
        best_of:
          anyOf:
          - type: integer
          - type: 'null'
          description: A match is the best of this many games. Null leaves its length as it is, which is one game unless set.
        total_points_games:
          anyOf:
          - type: integer
          - type: 'null'
          description: A match is this many games, whose scores are summed. Null leaves its length as it is.
        time_limit_minutes:
          anyOf:
          - type: integer
          - type: 'null'
          description: The length of each game's clock. A person still calls time.
        no_clock:
          type: boolean
          description: Whether it switches an inherited clock off.
        outside_losers_bracket:
          type: boolean
          description: 'For a stage round: whether its terms are kept from the losers'' round of that number.'
      required:
      - stage_round
      - rules
      - best_of
      - total_points_games
      - time_limit_minutes
      - no_clock
      - outside_losers_bracket
    TieBreak:
      title: TieBreak
      enum:
      - average_place
      - buchholz
      - fewest_forfeits
      - head_to_head
      - head_to_head_difference
      - point_difference
      - points
      - points_for
      - points_per_game
      - sonneborn_berger
      - win_rate
      - wins
      type: string
    TieOrder:
      type: object
      properties:
        entry_ids:
          type: array
          minItems: 0
          maxItems: 2048
          description: Best first. It separates only entries that no rule does.
          items:
            type: integer
            minimum: 1
            maximum: 9007199254740991
      required:
      - entry_ids
      additionalProperties: false
    TimeCall:
      type: object
      properties:
        last_round:
          type: integer
          minimum: 1
          maximum: 1000000
          description: The round just recorded, or the one under way.
      required:
      - last_round
      additionalProperties: false
    Token:
      title: Token
      description: 'A scoring link has a `game_id`, a `match_id` or a `table`. An entrant''s token has an `entry_id`.


        It is `expired` once `expires_at` has passed.

        `issued_by` is the id of the token that issued it, or null if it came from the admin or a sign-up.'
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        name:
          type: string
        role:
          $ref: '#/components/schemas/Role'
          description: A `viewer` reads its league, a `scorekeeper` also records games, and an `organizer` runs it.
        game_id:
          anyOf:
          - type: integer
          - type: 'null'
        match_id:
          anyOf:
          - type: integer
          - type: 'null'
        tournament_id:
          anyOf:
          - type: integer
          - type: 'null'
        table:
          anyOf:
          - type: integer
          - type: 'null'
          description: For a table's scoring link, that table's number in its tournament.
        entry_id:
          anyOf:
          - type: integer
          - type: 'null'
        league_card:
          type: boolean
          description: Whether it is one of the league's table cards, whose `tournament_id` is the one they are switched on
            for.
        expired:
          type: boolean
          description: Whether `expires_at` has passed.
        expires_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When it stops working. Null if no time is set.
        issued_by:
          anyOf:
          - type: integer
          - type: 'null'
          description: The id of the token that issued it. Null if it came from the admin or a sign-up.
        created_at:
          type: string
          description: When it was created.
          format: date-time
        revoked_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When it was revoked. Null if it has not been.
        last_used_at:
          description: When it was last used, to within about 10 minutes. Null if no use is recorded.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
      required:
      - id
      - league_id
      - name
      - role
      - game_id
      - match_id
      - tournament_id
      - table
      - entry_id
      - league_card
      - expired
      - expires_at
      - issued_by
      - created_at
      - revoked_at
      - last_used_at
    TokenPage:
      title: TokenPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Token'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    TopOfStandings:
      type: object
      properties:
        from:
          type: string
          format: date
          description: Count only from this day on, in the league's time zone.
        to:
          type: string
          format: date
          description: Count only up to the end of this day, in the league's time zone.
        min_games:
          type: integer
          minimum: 0
          maximum: 1000000
          description: Leave out those who have played fewer games than this.
        source:
          type: string
          enum:
          - standings
          - points
          description: '`points` takes the top of the season''s points. By default `standings`.'
        top:
          type: integer
          minimum: 1
          maximum: 2048
          description: How many to enter, from the top.
        season_id:
          type: integer
          minimum: 1
          maximum: 9007199254740991
          description: By default the current season.
        division:
          type: array
          minItems: 0
          maxItems: 50
          items:
            type: string
            minLength: 1
            maxLength: 100
          description: The names of the divisions to take them from. By default, the whole league.
        form_teams:
          type: string
          enum:
          - high_low
          - by_lot
          description: Take the `top` players, an even number, and enter them in pairs as teams.
        seed:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The same seed gives the same draw. By default, a random one.
      required:
      - top
      additionalProperties: false
    Tournament:
      title: Tournament
      description: '`takes_teams` is false in solo play and in a mixer, where players enter alone.'
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        season_id:
          anyOf:
          - type: integer
          - type: 'null'
        name:
          type: string
        mode:
          $ref: '#/components/schemas/Mode'
          description: '`solo`: everyone keeps a score. `partners`: each seat plays with the one opposite.'
        status:
          $ref: '#/components/schemas/TournamentStatus'
          description: How far the tournament has got.
        takes_teams:
          type: boolean
          description: False in solo play and in a mixer, where players enter alone.
        ranked:
          type: boolean
          description: Whether its games count in the league's standings and ratings.
        check_in:
          type: boolean
          description: Whether entries that have not checked in are withdrawn at the start.
        sign_off:
          type: boolean
          description: Whether a result from a table moves nobody on until a losing side or an organizer signs it off.
        tables:
          anyOf:
          - type: integer
          - type: 'null'
          description: How many numbered tables there are, to which ready matches are sent. Null if it has none.
        rules:
          $ref: '#/components/schemas/Rules'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        stages:
          type: array
          items:
            $ref: '#/components/schemas/Stage'
          description: Its stages, in the order played.
        created_at:
          type: string
          description: When it was created.
          format: date-time
        starts_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When the event begins. It starts nothing by itself.
        venue:
          anyOf:
          - type: string
          - type: 'null'
          description: Where the event is held.
        description:
          anyOf:
          - type: string
          - type: 'null'
          description: What people should know before they come. It is plain text, and keeps its line breaks.
        announcement:
          anyOf:
          - type: string
          - type: 'null'
          description: A message for the room, shown on the tournament's pages and the TV.
        sign_up:
          $ref: '#/components/schemas/SignUpTerms'
          description: Whether, and on what terms, people may enter themselves.
        max_buy_backs:
          type: integer
          description: How often each entry may buy back into the first stage.
        version:
          type: integer
          description: It changes when this does. Send it in `If-Match`, so as not to overwrite someone else's change.
      required:
      - id
      - league_id
      - season_id
      - name
      - mode
      - status
      - takes_teams
      - ranked
      - check_in
      - sign_off
      - tables
      - rules
      - stages
      - created_at
      - starts_at
      - venue
      - description
      - announcement
      - sign_up
      - max_buy_backs
      - version
    TournamentChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 100
        starts_at:
          type:
          - string
          - 'null'
          format: date-time
          x-minimum: '1900-01-01T00:00:00+00:00'
          x-maximum: '2200-01-01T00:00:00+00:00'
          description: When the event begins. It starts nothing by itself.
        venue:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 200
          description: Where the event is held.
        description:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 4000
          description: What people should know before they come. It is plain text, and keeps its line breaks.
        announcement:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 500
          description: A message for the room, shown on the tournament's pages and the TV.
        sign_up:
          $ref: '#/components/schemas/SignUpChanges'
          description: Whether, and on what terms, people may enter themselves.
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        stages:
          type: array
          minItems: 1
          maxItems: 10
          items:
            $ref: '#/components/schemas/NewStage'
          description: Its stages, in the order played.
        tables:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1024
          description: How many numbered tables there are. Ready matches are sent to free ones.
        check_in:
          type: boolean
          description: If true, entries that have not checked in are withdrawn at the start.
        sign_off:
          type: boolean
          description: If true, a result from a table moves nobody on until a losing side or an organizer signs it off.
        max_buy_backs:
          type: integer
          minimum: 0
          maximum: 100
          description: How often each entry may buy back into the first stage. 0 unless given.
        ranked:
          type: boolean
          description: False keeps its games out of the league's standings and ratings.
      additionalProperties: false
    TournamentPage:
      title: TournamentPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
    TournamentStatus:
      title: TournamentStatus
      enum:
      - finished
      - registering
      - running
      type: string
    TrickRequest:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/RuleChanges'
          description: House rules. A request gives only what differs from those it inherits, and an answer gives them in
            full.
        cards:
          type: array
          minItems: 2
          maxItems: 6
          description: A whole trick, from the lead.
          items:
            type: string
            maxLength: 20
      required:
      - cards
      additionalProperties: false
    TrickWinner:
      title: TrickWinner
      description: '`winner` is the position of the winning card, the lead being 0.'
      type: object
      properties:
        winner:
          type: integer
          description: The position of the winning card, the lead being 0.
      required:
      - winner
    UnclearName:
      title: UnclearName
      description: A sheet's name for a `player`, `team` or `entry`, the first row that has it, and who may be meant.
      type: object
      properties:
        name:
          type: string
        noun:
          type: string
          description: 'What it is a name for: `player`, `team` or `entry`.'
        row:
          type: integer
          description: The sheet's row where it first appears, from 1.
        candidates:
          type: array
          items:
            $ref: '#/components/schemas/NameCandidate'
          description: Who may be meant.
      required:
      - name
      - noun
      - row
      - candidates
    UnclearRepeat:
      title: UnclearRepeat
      description: A sheet's row, and the game or match that it may repeat. `summary` and `stored` describe the two.
      type: object
      properties:
        row:
          type: integer
          description: The sheet's row where it first appears, from 1.
        summary:
          type: string
          description: What was read from the sheet, in a line.
        stored:
          type: string
          description: The game or match that the row may repeat, in a line.
        game_id:
          anyOf:
          - type: integer
          - type: 'null'
        match_id:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - row
      - summary
      - stored
      - game_id
      - match_id
    UndoneImport:
      title: UndoneImport
      description: '`kept` says in sentences what `force` had to leave as it is.'
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        kind:
          $ref: '#/components/schemas/ImportKind'
          description: What the sheet lists.
        created_at:
          type: string
          description: When it was created.
          format: date-time
        added:
          type: integer
          description: How many of the sheet's players, teams, games, entries or fixtures are new.
        updated:
          type: integer
          description: How many were already stored, and are changed by the sheet.
        unchanged:
          type: integer
          description: How many were already stored just as the sheet has them.
        undone_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
          description: When the import was undone. Null if it has not been.
        kept:
          type: array
          items:
            type: string
          description: What `force` had to leave as it is, in sentences.
      required:
      - id
      - league_id
      - kind
      - created_at
      - added
      - updated
      - unchanged
      - undone_at
      - kept
    Webhook:
      title: Webhook
      description: An address that the league's changes are posted to, and how that is going.
      type: object
      properties:
        id:
          type: integer
        league_id:
          type: integer
        url:
          description: Where each change is posted.
          type: string
        kinds:
          description: The kinds and subjects that are sent. Empty stands for all.
          type: array
          items:
            type: string
        created_at:
          description: When it was added.
          type: string
          format: date-time
        token_id:
          description: The token that chose the address, or null for the admin.
          anyOf:
          - type: integer
          - type: 'null'
        paused:
          description: Whether changes wait for it to be resumed.
          type: boolean
        paused_because:
          description: 'Why it is paused: an organizer `asked`, the receiver answered 410 (`gone`) or was `failing` for a
            week, its token was revoked with `with_issued` (`token_revoked`), or it was `restored` from another database''s
            backup.'
          anyOf:
          - enum:
            - asked
            - failing
            - gone
            - restored
            - token_revoked
          - type: 'null'
        after_seq:
          description: All that it asked for up to this `seq` has been delivered.
          type: integer
        failures:
          description: How many attempts in a row have failed.
          type: integer
        retry_at:
          description: When the change that failed is next tried.
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        last_attempt:
          description: The latest try at a change, if any.
          anyOf:
          - $ref: '#/components/schemas/WebhookAttempt'
          - type: 'null'
      required:
      - id
      - league_id
      - url
      - kinds
      - created_at
      - token_id
      - paused
      - paused_because
      - after_seq
      - failures
      - retry_at
      - last_attempt
    WebhookAttempt:
      title: WebhookAttempt
      description: One try at sending. Nothing of the receiver's answer is kept but its status.
      type: object
      properties:
        at:
          description: When it ended.
          type: string
          format: date-time
        status:
          description: The receiver's HTTP status, or null if it gave none.
          anyOf:
          - type: integer
          - type: 'null'
        failure:
          description: 'Why it failed, or null if it was delivered: the status was not 2xx (`bad_status`), the answer took
            too long (`timeout`), the connection failed (`no_connection`, `bad_certificate`), the name was not found (`unknown_host`)
            or led to a private address (`not_public`), or this server sends no webhooks (`turned_off`).'
          anyOf:
          - enum:
            - bad_certificate
            - bad_status
            - no_connection
            - not_public
            - timeout
            - turned_off
            - unknown_host
          - type: 'null'
      required:
      - at
      - status
      - failure
    WebhookChanges:
      type: object
      properties:
        url:
          type: string
          description: 'Where to post each change: a public http or https address, with no user name or password.'
          minLength: 1
          maxLength: 2000
        kinds:
          type: array
          minItems: 0
          maxItems: 82
          description: Only these kinds, such as `game.finished`, or all of a subject's, such as `game`. Empty stands for
            all.
          items:
            type: string
            enum:
            - adjustment
            - adjustment.created
            - adjustment.removed
            - division
            - division.changed
            - division.created
            - division.removed
            - entry
            - entry.bought_back
            - entry.buy_back_undone
            - entry.changed
            - entry.created
            - entry.removed
            - game
            - game.bids_placed
            - game.bids_withdrawn
            - game.changed
            - game.created
            - game.finished
            - game.held_round_counted
            - game.recounted
            - game.removed
            - game.reopened
            - game.restored
            - game.result_removed
            - game.result_set
            - game.round_corrected
            - game.round_recorded
            - game.round_taken_back
            - game.rounds_replaced
            - game.time_call_withdrawn
            - game.time_called
            - game.voided
            - league
            - league.changed
            - league.created
            - league.recounted
            - league.restored_from_backup
            - match
            - match.called
            - match.changed
            - match.created
            - match.removed
            - match.reseated
            - match.signed_off
            - player
            - player.changed
            - player.created
            - player.erased
            - player.merged
            - player.removed
            - player.renamed
            - season
            - season.changed
            - season.created
            - season.games_adopted
            - season.removed
            - stage
            - stage.changed
            - stage.clock_changed
            - stage.closed
            - stage.paired
            - stage.reopened
            - stage.reset
            - stage.started
            - stage.unpaired
            - stage_adjustment
            - stage_adjustment.created
            - stage_adjustment.removed
            - team
            - team.changed
            - team.created
            - team.merged
            - team.removed
            - team.renamed
            - tournament
            - tournament.changed
            - tournament.checked_in
            - tournament.created
            - tournament.finished
            - tournament.removed
            - tournament.teams_drawn
        paused:
          type: boolean
          description: While it is paused, changes wait. `false` sends them, without waiting for the next retry.
      additionalProperties: false
    WebhookPage:
      title: WebhookPage
      description: Part of a list. Pass `next_cursor` as `cursor` for the next part; it is null on the last.
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
          description: This page of the list.
        next_cursor:
          anyOf:
          - type: string
          - type: 'null'
          description: Send it as `cursor` for the next page. Null on the last page.
      required:
      - items
      - next_cursor
  responses:
    Problem422:
      description: A field or query key is invalid, or against the rules.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem400:
      description: The body can't be read.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem413:
      description: The body is too large.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem415:
      description: The body has the wrong content type.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem503:
      description: The database is out of reach, busy or full, or too many uploads are under way. Send the same request again.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem401:
      description: There is no token, or it is unknown, revoked or expired.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem403:
      description: The token's role doesn't allow this, or a write would take the league past a cap.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem429:
      description: Too many writes. See `Retry-After`.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem404:
      description: It is absent, or not yours to see.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem412:
      description: It has changed since the version in `If-Match`.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Problem428:
      description: '`If-Match` is needed.'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  securitySchemes:
    token:
      type: http
      scheme: bearer
