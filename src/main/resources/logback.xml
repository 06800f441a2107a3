<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <charset>UTF-8</charset>
      <pattern>%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>

  <!-- Below WARN, JDA logs whole payloads, with codes and tokens in them. -->
  <logger name="net.dv8tion.jda" level="WARN"/>
  <!-- These two report, with stack traces, failures that Parlour explains itself. -->
  <logger name="net.dv8tion.jda.internal.requests.Requester" level="OFF"/>
  <logger name="org.flywaydb" level="OFF"/>

  <root level="INFO">
    <appender-ref ref="console"/>
  </root>
</configuration>
