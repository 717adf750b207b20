# promtool test rules alerts_test.yaml
# With a sample a minute, each alert is silent at minute 30 and fires at minute 60.
rule_files: [alerts.yaml]

tests:
  - interval: 1m
    input_series:
      - {series: 'okey101_info', values: 1x30 stale}
    alert_rule_test:
      - {alertname: Okey101MetricsMissing, eval_time: 30m}
      - alertname: Okey101MetricsMissing
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No okey101 process is being scraped.}

  # One engine of two is gone from the start; then the other loses its database, and the lobby vanishes.
  - interval: 1m
    input_series:
      - {series: 'okey101_info{instance="a", services="engine"}', values: 1x5 stale}
      - {series: 'okey101_ready{instance="a"}', values: 1x5 stale}
      - {series: 'okey101_info{instance="b", services="engine"}', values: 1x60}
      - {series: 'okey101_ready{instance="b"}', values: 1x30 0x29}
      - {series: 'okey101_info{instance="c", services="lobby"}', values: 1x30 stale}
      - {series: 'okey101_ready{instance="c"}', values: 1x30 stale}
    alert_rule_test:
      - {alertname: Okey101ServiceDown, eval_time: 30m}
      - alertname: Okey101ServiceDown
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: critical, services: engine}
            exp_annotations: {summary: No replica of engine is ready.}
          - exp_labels: {severity: critical, services: lobby}
            exp_annotations: {summary: No replica of lobby is ready.}

  - interval: 1m
    input_series:
      - {series: 'okey101_calls_total{port="public", code="OK"}', values: 0+100x60}
      - {series: 'okey101_calls_total{port="public", code="UNAVAILABLE"}', values: 0+1x30 40+10x29}
    alert_rule_test:
      - {alertname: Okey101CallsUnavailable, eval_time: 30m}
      - alertname: Okey101CallsUnavailable
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: critical, port: public}
            exp_annotations: {summary: Over 5% of calls on public ports fail with UNAVAILABLE.}

  - interval: 1m
    input_series:
      - {series: 'okey101_calls_total{rpc="LobbyService/JoinTable", code="INTERNAL"}', values: 0x55 1x4}
      - {series: 'okey101_calls_total{rpc="EngineService/Play", code="FAILED_PRECONDITION"}', values: 0+50x60}
    alert_rule_test:
      - {alertname: Okey101InternalErrors, eval_time: 30m}
      - alertname: Okey101InternalErrors
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: warning, rpc: LobbyService/JoinTable}
            exp_annotations: {summary: LobbyService/JoinTable has failed with INTERNAL.}

  - interval: 1m
    input_series:
      - {series: 'okey101_call_seconds_bucket{rpc="EngineService/Play", port="public", le="0.01"}', values: 0+100x30 3000x29}
      - {series: 'okey101_call_seconds_bucket{rpc="EngineService/Play", port="public", le="1"}', values: 0+100x60}
      - {series: 'okey101_call_seconds_bucket{rpc="EngineService/Play", port="public", le="+Inf"}', values: 0+100x60}
    alert_rule_test:
      - {alertname: Okey101MovesSlow, eval_time: 30m}
      - alertname: Okey101MovesSlow
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: One move in a hundred takes over 250 ms.}

  - interval: 1m
    input_series:
      - {series: 'okey101_event_loop_lag_seconds_bucket{instance="a", le="0.01"}', values: 0+100x30 3000x29}
      - {series: 'okey101_event_loop_lag_seconds_bucket{instance="a", le="1"}', values: 0+100x60}
      - {series: 'okey101_event_loop_lag_seconds_bucket{instance="a", le="+Inf"}', values: 0+100x60}
    alert_rule_test:
      - {alertname: Okey101EventLoopLagging, eval_time: 30m}
      - alertname: Okey101EventLoopLagging
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a}
            exp_annotations: {summary: The event loop of a runs over 50 ms late.}

  # One burst, as at a takeover, is not enough.
  - interval: 1m
    input_series:
      - {series: 'okey101_commit_failures_total', values: 0x27 40x2 45+5x29}
    alert_rule_test:
      - {alertname: Okey101CommitsFailing, eval_time: 30m}
      - alertname: Okey101CommitsFailing
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: Engines keep failing to commit steps.}

  - interval: 1m
    input_series:
      - {series: 'okey101_lost_leases_total', values: 0x10 1x29 2x9 3x8}
    alert_rule_test:
      - {alertname: Okey101LeasesLost, eval_time: 30m}
      - alertname: Okey101LeasesLost
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: Live engines were taken for dead more than once in half an hour.}

  # One sample is an engine that died, and whose lease had yet to end.
  - interval: 1m
    input_series:
      - {series: 'okey101_unreachable_engines{instance="a"}', values: 0x29 1 0x9 1x19}
    alert_rule_test:
      - {alertname: Okey101EnginesPartitioned, eval_time: 30m}
      - alertname: Okey101EnginesPartitioned
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: critical, instance: a}
            exp_annotations: {summary: The engine a cannot reach another that is alive.}

  # One full replica is not enough.
  - interval: 1m
    input_series:
      - {series: 'okey101_games{instance="a"}', values: 100x60}
      - {series: 'okey101_games{instance="b"}', values: 20x30 80x29}
      - {series: 'okey101_games_limit{instance="a"}', values: 100x60}
      - {series: 'okey101_games_limit{instance="b"}', values: 100x60}
    alert_rule_test:
      - {alertname: Okey101EnginesNearlyFull, eval_time: 30m}
      - alertname: Okey101EnginesNearlyFull
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: The engines hold over 85% of the games that they may.}

  - interval: 1m
    input_series:
      - {series: 'okey101_games_refused_total', values: 0x57 1x2}
    alert_rule_test:
      - {alertname: Okey101GamesRefused, eval_time: 30m}
      - alertname: Okey101GamesRefused
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: New games are refused because every engine is full.}

  - interval: 1m
    input_series:
      - {series: 'okey101_outbox_age_seconds{source="engine", destination="rating"}', values: 2x30 60+60x29}
      - {series: 'okey101_outbox_age_seconds{source="engine", destination="lobby"}', values: 0x60}
    alert_rule_test:
      - {alertname: Okey101OutboxStuck, eval_time: 30m}
      - alertname: Okey101OutboxStuck
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: warning, source: engine, destination: rating}
            exp_annotations: {summary: Facts from engine are not reaching rating.}

  - interval: 1m
    input_series:
      - {series: 'okey101_bot_failures_total', values: 0+1x30 50+20x29}
      - {series: 'okey101_steps_total{actor="bot"}', values: 0+100x30 3000x29}
    alert_rule_test:
      - {alertname: Okey101BotsFailing, eval_time: 30m}
      - alertname: Okey101BotsFailing
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: Over 5% of the requests to bots fail.}

  # A few players who have walked off a quiet server are not enough.
  - interval: 1m
    input_series:
      - {series: 'okey101_turn_timeouts_total', values: 0+4x30 220+100x29}
      - {series: 'okey101_steps_total{actor="player"}', values: 0+10x60}
    alert_rule_test:
      - {alertname: Okey101PlayersTimingOut, eval_time: 30m}
      - alertname: Okey101PlayersTimingOut
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: Players miss their turns far more often than usual.}
