# frozen_string_literal: true

RSpec.describe 'Orders' do
  it 'runs a container' do
    container = Docker::Container.create('Image' => ENV.fetch('IMAGE'), 'Cmd' => ['true'],
                                         'Labels' => { ENV.fetch('LABEL') => '' })
    container.start
    expect(container.wait['StatusCode']).to eq(0)
    container.remove
  end

  context 'with "quotes" & <café>' do
    it 'fails' do
      system('docker', 'ps', '--quiet', '--filter', 'label=failing')
      raise 'on purpose'
    end
  end

  it 'is not written yet'
end
