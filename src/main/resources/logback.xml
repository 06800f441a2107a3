<configuration>
  <property name="start" value="%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %-5level %logger{0}:"/>

  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <charset>UTF-8</charset>
      <pattern>${start} %msg%n</pattern>
    </encoder>
  </appender>

  <!-- JDA quotes payloads, which hold codes, DM text and tokens. Its lines end at the first brace or line break. -->
  <appender name="jda" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <charset>UTF-8</charset>
      <pattern>${start} %replace(%msg){'(?s)[\x7B\n].*', ''} %replace(%ex{0}){'(?s)[\x7B\n].*', ''}%nopex%n</pattern>
    </encoder>
  </appender>

  <logger name="net.dv8tion.jda" level="WARN" additivity="false">
    <appender-ref ref="jda"/>
  </logger>

  <!-- These report failures that Parlour explains itself. -->
  <logger name="net.dv8tion.jda.internal.requests.Requester" level="OFF"/>
  <logger name="org.flywaydb" level="OFF"/>
  <logger name="org.sqlite" level="OFF"/>

  <root level="INFO">
    <appender-ref ref="console"/>
  </root>
</configuration>
