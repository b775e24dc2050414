<?xml version="1.0" encoding="UTF-8"?>
<gameSystem id="marches-1" name="The Marches" revision="4" battleScribeVersion="2.03">
  <costTypes>
    <costType id="supply-1" name="Supply" defaultCostLimit="-1"/>
    <costType id="points" name="pts" defaultCostLimit="0.0"/>
    <costType id="tally-1" name="Tally" defaultCostLimit="-1" hidden="true"/>
  </costTypes>
  <categoryEntries>
    <categoryEntry id="lead-1" name="Leaders"/>
    <categoryEntry id="rank-1" name="Ranks"/>
    <categoryEntry id="engine-1" name="Engines"/>
    <categoryEntry id="relic-1" name="Relic" hidden="true">
      <constraints>
        <constraint id="relic-most" type="max" value="1" field="selections" scope="roster" includeChildSelections="true"/>
      </constraints>
    </categoryEntry>
  </categoryEntries>
  <forceEntries>
    <forceEntry id="company-1" name="Company">
      <categoryLinks>
        <categoryLink id="company-lead" targetId="lead-1">
          <constraints>
            <constraint id="lead-least" type="min" value="1" field="selections" scope="parent"/>
            <constraint id="lead-most" type="max" value="2" field="selections" scope="parent"/>
          </constraints>
        </categoryLink>
        <categoryLink id="company-rank" targetId="rank-1"/>
      </categoryLinks>
      <forceEntries>
        <forceEntry id="train-1" name="Siege Train">
          <categoryLinks><categoryLink id="train-engine" targetId="engine-1"/></categoryLinks>
        </forceEntry>
      </forceEntries>
    </forceEntry>
  </forceEntries>
  <sharedRules>
    <rule id="wade-1" name="Wade"><description>Crosses water at **full** speed.</description></rule>
  </sharedRules>
</gameSystem>
