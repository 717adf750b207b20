# Prometheus rules. docs/monitoring.md says what to do about each alert.
groups:
  - name: okey101
    rules:
      - alert: Okey101MetricsMissing
        expr: absent(okey101_info)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: No okey101 process is being scraped.

      - alert: Okey101ServiceDown
        expr: |
          group by (services) (max_over_time(okey101_info[1d]))
          unless group by (services) (okey101_info and on (job, instance) okey101_ready == 1)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: No replica of {{ $labels.services }} is ready.

      - alert: Okey101CallsUnavailable
        expr: |
          sum by (port) (rate(okey101_calls_total{code="UNAVAILABLE"}[5m]))
          / sum by (port) (rate(okey101_calls_total[5m])) > 0.05
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: Over 5% of calls on {{ $labels.port }} ports fail with UNAVAILABLE.

      - alert: Okey101InternalErrors
        expr: sum by (rpc) (increase(okey101_calls_total{code="INTERNAL"}[10m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.rpc }} has failed with INTERNAL."

      - alert: Okey101MovesSlow
        expr: |
          histogram_quantile(0.99,
            sum by (le) (rate(okey101_call_seconds_bucket{rpc="EngineService/Play", port="public"}[5m]))) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: One move in a hundred takes over 250 ms.

      - alert: Okey101EventLoopLagging
        expr: histogram_quantile(0.9, rate(okey101_event_loop_lag_seconds_bucket[5m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The event loop of {{ $labels.instance }} runs over 50 ms late.

      - alert: Okey101CommitsFailing
        expr: sum(rate(okey101_commit_failures_total[2m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Engines keep failing to commit steps.

      - alert: Okey101LeasesLost
        expr: sum(increase(okey101_lost_leases_total[30m])) > 1.5
        labels: {severity: warning}
        annotations:
          summary: Live engines were taken for dead more than once in half an hour.

      - alert: Okey101EnginesPartitioned
        expr: okey101_unreachable_engines > 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: The engine {{ $labels.instance }} cannot reach another that is alive.

      - alert: Okey101EnginesNearlyFull
        expr: sum(okey101_games) / sum(okey101_games_limit) > 0.85
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The engines hold over 85% of the games that they may.

      - alert: Okey101GamesRefused
        expr: sum(increase(okey101_games_refused_total[5m])) > 0
        labels: {severity: critical}
        annotations:
          summary: New games are refused because every engine is full.

      - alert: Okey101OutboxStuck
        expr: max by (source, destination) (okey101_outbox_age_seconds) > 60
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Facts from {{ $labels.source }} are not reaching {{ $labels.destination }}.

      - alert: Okey101BotsFailing
        expr: |
          sum(rate(okey101_bot_failures_total[5m]))
          > 0.05 * (sum(rate(okey101_bot_failures_total[5m])) + sum(rate(okey101_steps_total{actor="bot"}[5m])))
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 5% of the requests to bots fail.

      - alert: Okey101PlayersTimingOut
        expr: |
          sum(rate(okey101_turn_timeouts_total[5m])) > 0.2 * sum(rate(okey101_steps_total{actor="player"}[5m]))
          and sum(rate(okey101_turn_timeouts_total[5m])) > 0.2
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Players miss their turns far more often than usual.
